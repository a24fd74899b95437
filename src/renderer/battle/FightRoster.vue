<script setup lang="ts">
/** A fight needs no map: the two sides face each other, and the ruleset's panels lie between. */
import { computed, onMounted, onUnmounted } from 'vue'
import type { FightView } from '@shared/contract/fights'
import { useView } from '../api/use-view'
import PanelCard from '../blocks/PanelCard.vue'
import { useCampaign } from '../stores/app-store'
import { useScreen } from '../stores/screen-store'
import { vRoving } from '../ui/roving'
import FighterTile from './FighterTile.vue'

const { fight } = defineProps<{ fight: FightView }>()
const { words } = useCampaign().ruleset
const screen = useScreen()
const table = useView('table.view')

/** More than this on a side, and its tiles are small enough for forty to be seen at once. */
const CROWD = 8

const sides = computed(() => {
  // Oldest first, so that nobody moves from under the pointer as the turn order changes.
  const cast = fight.cast.toSorted((a, b) => (a.id < b.id ? -1 : 1))
  return [
    {
      name: words.party,
      members: cast.filter(({ side }) => side === 'party'),
      hint: 'Nobody is here.',
    },
    {
      name: 'Foes and others',
      members: cast.filter(({ side }) => side !== 'party'),
      hint: 'Choose “Add foes”, or make one up by typing “npc Ferryman” below.',
    },
  ]
})

onMounted(() => (screen.showsPanels = true))
onUnmounted(() => (screen.showsPanels = false))
</script>

<template>
  <div class="roster scrolls">
    <PanelCard
      v-for="panel in table && [...table.panels, ...table.later]"
      :key="panel.title"
      :panel
      class="wide"
    />
    <div
      v-for="{ name, members, hint } in sides"
      :key="name"
      v-roving
      class="side"
      :class="{ crowded: members.length > CROWD }"
      role="group"
      :aria-label="`${name} in play`"
    >
      <h2 class="caption">{{ name }}</h2>
      <FighterTile
        v-for="fighter in members"
        :key="fighter.id"
        :fighter
        :is-small="members.length > CROWD"
      />
      <p v-if="members.length === 0" class="soft">{{ hint }}</p>
    </div>
  </div>
</template>

<style scoped>
.roster {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-content: start;
  gap: 0.7rem;
  padding: 0.85rem;

  &:has(.crowded:last-child) {
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  }
}

.side {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.35rem;
}

.crowded {
  grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
  gap: 0.25rem;
}

.wide,
h2 {
  grid-column: 1 / -1;
}
</style>
