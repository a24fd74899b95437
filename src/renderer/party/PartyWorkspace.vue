<script setup lang="ts">
import { computed, defineAsyncComponent, ref, useTemplateRef, watch, watchEffect } from 'vue'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { usePrinting } from '../printing/printing-store'
import { useImporting } from '../imports/importing-store'
import { useCampaign } from '../stores/app-store'
import { useSelection } from '../stores/selection-store'
import EmptyState from '../ui/EmptyState.vue'
import { isTyping } from '../ui/keys'
import CharacterEditor from '../characters/CharacterEditor.vue'
import NewCharacterForm from '../characters/NewCharacterForm.vue'
import { useNewcomer } from '../characters/newcomer'

const HoardList = defineAsyncComponent(() => import('../items/HoardList.vue'))

const { words } = useCampaign().ruleset
const selection = useSelection()
const printing = usePrinting()
const party = useView('party.view')
const selected = useView('character.statBlock', () => (selection.id ? { id: selection.id } : null))

const isEditable = computed(() => selected.value && selected.value.role !== 'template')
const newcomer = useNewcomer(() => party.value && [...party.value.members, ...party.value.reserves])

const showsHoards = ref(false)
watch(
  () => selection.id,
  () => (showsHoards.value = false),
)

const form = useTemplateRef('form')
watch(
  () => party.value?.members.length === 0 && form.value,
  (emptyForm) => emptyForm && !isTyping() && emptyForm.focus(),
)

const hint = computed(() => {
  const [maker] = party.value?.buttons ?? []
  const byTheRules = maker ? ` For a whole character by the rules, choose “${maker.label}”.` : ''
  return `Type a name above and press Enter. The rest can wait, or stay on the players’ own sheets.${byTheRules}`
})

// Opens on somebody's sheet, and moves on from one who has been removed.
watchEffect(() => {
  const isLost = selected.value === null || selected.value?.role === 'template'
  const [first] = party.value?.members ?? []
  if (!selection.id || isLost) selection.select(first?.id ?? null)
})
</script>

<template>
  <div class="party stack scrolls">
    <div class="wrap">
      <NewCharacterForm ref="form" part="player" noun="character" :buttons="party?.buttons" />
      <button class="quiet" @click="useImporting().offerForParty()">Import…</button>
      <button :aria-pressed="showsHoards" @click="showsHoards = !showsHoards">Stash</button>
    </div>
    <div v-if="party?.reserves.length" class="wrap" role="group" aria-label="In reserve">
      <span class="caption">In reserve</span>
      <button
        v-for="{ id, name, player } in party.reserves"
        :key="id"
        class="compact"
        :aria-pressed="selection.id === id"
        @click="selection.select(id)"
      >
        <span class="clipped">{{ name }}</span> <span v-if="player" class="soft">{{ player }}</span>
      </button>
    </div>
    <HoardList v-if="showsHoards" />
    <CharacterEditor
      v-else-if="selected && isEditable"
      :id="selected.id"
      :key="selected.id"
      :is-new="selected.id === newcomer"
    >
      <button class="compact" @click="printing.open('sheets', [selected.id])">
        Print the sheet…
      </button>
      <button
        class="compact"
        @click="send('character.copy', { id: selected.id, role: 'template' })"
      >
        Copy to the bestiary
      </button>
    </CharacterEditor>
    <EmptyState
      v-else-if="party?.members.length === 0"
      icon="three-friends"
      :title="`Gather the ${words.party}`"
      :hint
    />
  </div>
</template>

<style scoped>
.party {
  padding: 0.85rem;
}

button {
  max-width: 20rem;
}
</style>
