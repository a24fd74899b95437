<script setup lang="ts">
import { ref } from 'vue'
import { CASTS, TABLE_FORMATS } from '@shared/imports'
import type { Cast, TableFormat } from '@shared/imports'
import { count } from '@shared/words'
import { send } from '../api/bridge'
import { complain, inform } from '../api/messages'
import { useCampaign } from '../stores/app-store'
import { remembered } from '../stores/remembered'
import ModalDialog from '../ui/ModalDialog.vue'
import AdventureExport from './AdventureExport.vue'
import { saveCreatures } from './saving'

const { party } = useCampaign().ruleset.words
const WHO: Record<Cast, string> = {
  own: `All my own: bestiary entries, the ${party} and named people`,
  party: `The ${party} only`,
  bestiary: 'The whole bestiary, built-in creatures included',
  template: 'A template: the headings and two examples',
}
const FORMATS: Record<TableFormat, string> = { csv: 'CSV', tsv: 'TSV', xlsx: 'Excel', json: 'JSON' }

defineEmits<{ close: [] }>()
const cast = ref<Cast>('own')
const format = remembered<TableFormat>('table format', 'xlsx')
const isPacking = ref(false)
const isWritingVault = ref(false)

async function saveArchive(): Promise<void> {
  isPacking.value = true
  const saved = await send('export.archive')
  isPacking.value = false
  if (!saved) return
  const tell = saved.warnings.length > 0 ? complain : inform
  tell([`Saved ${saved.name}.`, ...saved.warnings].join(' '))
}

async function saveVault(): Promise<void> {
  isWritingVault.value = true
  const saved = await send('export.vault')
  isWritingVault.value = false
  if (saved) inform(`Saved ${count(saved.pages, 'page')} in ${saved.name}.`)
}
</script>

<template>
  <ModalDialog title="Export" width="36rem" @close="$emit('close')">
    <section class="card stack" aria-label="Creatures and characters">
      <h3>Creatures and characters</h3>
      <p class="soft">A table that you can edit and import again, here or in another campaign.</p>
      <div role="radiogroup" aria-label="Who">
        <label v-for="each in CASTS" :key="each" class="row">
          <input v-model="cast" type="radio" name="cast" :value="each" /> {{ WHO[each] }}
        </label>
      </div>
      <div class="row">
        <div class="row grow" role="group" aria-label="Format">
          <button
            v-for="each in TABLE_FORMATS"
            :key="each"
            :aria-pressed="each === format"
            @click="format = each"
          >
            {{ FORMATS[each] }}
          </button>
        </div>
        <button class="primary" @click="saveCreatures(cast, format)">Save the table…</button>
      </div>
    </section>
    <AdventureExport />
    <section class="card stack" aria-label="Notes and pages">
      <h3>Notes and pages</h3>
      <p class="soft">
        An Obsidian vault, secrets included. Write in it there, and import it to bring the changes
        back.
      </p>
      <div class="row">
        <div class="grow" />
        <button class="primary" :disabled="isWritingVault" @click="saveVault">
          Save the vault…
        </button>
      </div>
    </section>
    <section class="card stack" aria-label="The whole campaign">
      <h3>The whole campaign</h3>
      <p class="soft">
        A zip of plain JSON and pictures, which any program can read and Bothy can restore. It holds
        all your secrets.
      </p>
      <div class="row">
        <div class="grow" />
        <button class="primary" :disabled="isPacking" @click="saveArchive">
          Save the archive…
        </button>
      </div>
    </section>
  </ModalDialog>
</template>

<style scoped>
label {
  padding-block: 0.15rem;
}
</style>
