<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { FieldValue } from '@shared/fields'
import type { WildsView } from '@shared/road/views'
import { ask, succeeds } from '../../api/bridge'
import { useView } from '../../api/use-view'
import { useResolver } from '../../stores/resolver-store'
import FieldControl from '../../ui/FieldControl.vue'
import { choiceField, flagField, numberField } from '../../ui/fields'
import TableDialog from './TableDialog.vue'

type Table = WildsView['tables'][number]

const resolver = useResolver()
const wilds = useView('wilds.view')
const editing = shallowRef<Table | null>(null)

const fields = computed(() => {
  if (!wilds.value) return []
  const { weather, weathers, rollsWeather, rollsEncounters, heedsOmens } = wilds.value
  const options = ['', ...weathers].map((value) => ({ value, label: value || 'Of no account' }))
  return [
    choiceField('weather', 'The weather now', weather, options),
    flagField('rollsWeather', 'Roll the weather', rollsWeather),
    flagField('rollsEncounters', 'Roll encounters ahead, in secret', rollsEncounters),
    ...(heedsOmens === null
      ? []
      : [flagField('heedsOmens', 'Storms and eclipses take effect', heedsOmens)]),
  ]
})

const set = (key: string, value: FieldValue): Promise<unknown> => ask('wilds.set', { [key]: value })

const rate = (key: string, value: FieldValue): Promise<unknown> =>
  ask('wilds.set', { ratings: { [key]: Number(value) } })

const check = (kind: string): Promise<void> =>
  resolver.start({ id: 'encounter-check', answers: { kind } })

function addTable(): void {
  const rows = [{ from: 1, to: 1, text: '', when: '' }]
  editing.value = { id: '', name: '', dice: '1D6', rows, isBuiltIn: false }
}
</script>

<template>
  <template v-if="wilds">
    <div class="wrap">
      <button class="compact" @click="check('now')">Encounter now</button>
      <button class="compact" @click="check('noise')">Noise or light</button>
      <button class="compact" @click="check('ahead')">Roll ahead</button>
    </div>
    <section class="card stack" aria-label="Weather and encounters">
      <FieldControl v-for="field in fields" :key="field.key" owner="wilds" :field :save="set" />
      <div class="row">
        <FieldControl
          v-for="{ key, label, hint, max, value } in wilds.ratings"
          :key
          owner="wilds"
          class="grow"
          :field="{ ...numberField(key, label, value, { min: 0, max }), hint }"
          :save="rate"
        />
      </div>
    </section>
    <section v-if="wilds.encounters.length > 0" class="card stack" aria-label="Coming">
      <h3 class="caption">Coming, in secret</h3>
      <p v-for="{ id, when, text } in wilds.encounters" :key="id" class="row">
        <span class="grow"
          ><span class="soft">{{ when }}:</span> {{ text }}</span
        >
        <button
          class="compact quiet"
          :aria-label="`Cancel ${text}`"
          @click="succeeds('wilds.cancelEncounter', { id })"
        >
          ✕
        </button>
      </p>
    </section>
    <section class="card stack" aria-label="Random tables">
      <div class="row">
        <h3 class="caption grow">Random tables</h3>
        <button class="bare link small soft" @click="addTable">New table</button>
      </div>
      <p v-for="table in wilds.tables" :key="table.id" class="row">
        <span class="grow clipped"
          ><button class="bare link" @click="editing = table">{{ table.name }}</button></span
        >
        <button
          class="compact"
          :aria-label="`Roll ${table.dice} on ${table.name}`"
          @click="resolver.start({ id: 'roll-table', answers: { table: table.id } }, true)"
        >
          Roll {{ table.dice }}
        </button>
      </p>
    </section>
    <TableDialog v-if="editing" :table="editing" @close="editing = null" />
  </template>
</template>

<style scoped>
section {
  --gap: 0.2rem;
}

section :deep(.flag) {
  min-height: 1.6rem;
}
</style>
