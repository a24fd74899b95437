<script setup lang="ts">
/** One end of a range. Only one year's days are listed, however long the campaign has run. */
import { computed } from 'vue'
import type { Ref } from 'vue'
import type { Stretch } from '@shared/contract/journal'
import { useView } from '../api/use-view'

const { years, at } = defineProps<{ label: string; years: Stretch[]; at: number }>()
const emit = defineEmits<{ choose: [period: Stretch['period']] }>()

const reached = (stretches: Stretch[] = []): Stretch | undefined =>
  stretches.findLast(({ period: [from] }) => from <= at) ?? stretches[0]

const chosenAmong = (stretches: () => Stretch[] | undefined): Ref<Stretch['period'] | undefined> =>
  computed({
    get: () => reached(stretches())?.period,
    set: (period) => period && emit('choose', period),
  })

const year = chosenAmong(() => years)
const days = useView('log.days', () => (year.value ? { period: year.value } : null))
const day = chosenAmong(() => days.value)
</script>

<template>
  <div class="row">
    <span class="soft">{{ label }}</span>
    <select v-if="years.length > 1" v-model="year" :aria-label="`${label} year`">
      <option v-for="each in years" :key="each.label" :value="each.period">
        {{ each.label }}
      </option>
    </select>
    <select v-model="day" :aria-label="`${label} day`">
      <option v-for="each in days" :key="each.period[0]" :value="each.period">
        {{ each.label }}
      </option>
    </select>
  </div>
</template>
