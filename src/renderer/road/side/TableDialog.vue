<script setup lang="ts">
import { reactive } from 'vue'
import type { TableRow } from '@shared/road/random-tables'
import type { WildsView } from '@shared/road/views'
import { diceFor } from '@shared/roll-ranges'
import { succeeds } from '../../api/bridge'
import EditorDialog from '../../ui/EditorDialog.vue'
import RowsEditor from '../../ui/RowsEditor.vue'
import { pastedRows } from './pasted-rows'

const WHEN = ['Morning', 'Afternoon', 'Evening', 'Night']

const { table } = defineProps<{ table: WildsView['tables'][number] }>()
const draft = reactive(structuredClone(table))

function nextRow(): TableRow {
  const next = Number(draft.rows.at(-1)?.to ?? 0) + 1
  return { from: next, to: next, text: '', when: '' }
}

function pasteLines(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text/plain').trim() ?? ''
  if (!/[\r\n]/.test(pasted)) return
  event.preventDefault()
  draft.rows = draft.rows.filter(({ text }) => text.trim())
  const { title, rows } = pastedRows(pasted, nextRow().from)
  if (draft.rows.length === 0) draft.dice = diceFor(rows)
  draft.name ||= title
  draft.rows = [...draft.rows, ...rows]
}
</script>

<template>
  <EditorDialog
    :title="table.name || 'A new table'"
    width="46rem"
    :save="() => succeeds('randomTable.save', { table: draft })"
    :remove="
      table.id && !table.isBuiltIn
        ? () => succeeds('randomTable.remove', { id: table.id })
        : undefined
    "
    @paste="pasteLines"
  >
    <div class="row">
      <label class="field grow"
        ><span>Name</span><input v-model="draft.name" required maxlength="120"
      /></label>
      <label class="field"><span>Dice</span><input v-model="draft.dice" required /></label>
    </div>
    <p class="soft small">
      Paste lines such as “3-5 Wolves” to add them all. Dice that start a row are rolled, and a
      creature that it names can be opened as a battle: “2D6 wolves”. The Road itself rolls on the
      tables called Encounters and Weather.
    </p>
    <RowsEditor
      v-slot="{ row }"
      v-model="draft.rows"
      noun="row"
      :blank="nextRow"
      :columns="{ From: '4.5rem', To: '4.5rem', Result: '1fr', When: '10.5rem' }"
    >
      <input v-model="row.from" type="number" required aria-label="From" />
      <input v-model="row.to" type="number" :min="row.from" required aria-label="To" />
      <input v-model="row.text" required aria-label="Result" />
      <select v-model="row.when" aria-label="When">
        <option v-for="when in new Set(['', ...WHEN, row.when])" :key="when" :value="when">
          {{ when || 'Any time' }}
        </option>
      </select>
    </RowsEditor>
  </EditorDialog>
</template>
