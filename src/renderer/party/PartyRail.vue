<script setup lang="ts">
import { capitalised } from '@shared/words'
import { useView } from '../api/use-view'
import RoadSupplies from '../road/RoadSupplies.vue'
import { useCampaign } from '../stores/app-store'
import { useScreen } from '../stores/screen-store'
import PartyCard from './PartyCard.vue'

const word = useCampaign().ruleset.words.party
const screen = useScreen()
const party = useView('party.view')
</script>

<template>
  <section
    class="rail stack scrolls"
    :class="{ crowded: party && party.members.length > 5 }"
    :aria-label="capitalised(word)"
  >
    <h2 class="caption">{{ word }}</h2>
    <PartyCard v-for="member in party?.members" :key="member.id" :member />
    <template v-if="party?.members.length === 0">
      <p class="soft">Nobody yet. A character needs only a name.</p>
      <button v-if="screen.workspace !== 'party'" @click="screen.workspace = 'party'">
        Add characters
      </button>
    </template>
    <RoadSupplies v-else-if="party" />
  </section>
</template>

<style scoped>
.rail {
  --gap: 0.5rem;
  padding: 0.7rem;
}

.crowded {
  --gap: 0.3rem;
  --card-gap: 0.15rem;
  --card-padding: 0.3rem;
  --gauges: paired;
  --slot: 1.45rem;
}
</style>
