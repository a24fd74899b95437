<script setup lang="ts">
/** What can be done with a bestiary entry. */
import { ref } from 'vue'
import type { Role } from '@shared/characters'
import type { StatBlockView } from '@shared/contract/characters'
import { send } from '../api/bridge'
import { useCampaign } from '../stores/desk-store'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'

const { creature } = defineProps<{ creature: StatBlockView }>()
const { words } = useCampaign().ruleset
const resolver = useResolver()
const screen = useScreen()
const selection = useSelection()
const count = ref(1)

async function summon(instant: boolean): Promise<void> {
  const call = { id: 'summon', answers: { creature: creature.id, count: count.value } }
  screen.workspace = 'battle'
  await resolver.start(call, instant)
}

async function copy(role: Role): Promise<void> {
  const id = await send('character.copy', { id: creature.id, role })
  if (id) selection.select(id)
}
</script>

<template>
  <form class="row" @submit.prevent="summon(true)">
    <input v-model="count" type="number" min="1" max="200" aria-label="How many" required />
    <button class="primary grow">Bring into play</button>
    <button v-if="creature.isBuiltIn" type="button" @click="summon(false)">Options…</button>
  </form>
  <div class="wrap">
    <button class="compact" @click="copy('template')">Duplicate and tweak</button>
    <button class="compact" @click="copy('companion')">Add to the {{ words.party }}</button>
    <button
      v-if="!creature.isBuiltIn"
      class="compact"
      @click="send('character.remove', { id: creature.id })"
    >
      Remove
    </button>
  </div>
</template>

<style scoped>
input {
  width: 4rem;
}
</style>
