<script setup lang="ts">
/** One end of a range. Only one year's days are listed, however long the campaign has run. */
import { computed } from 'vue'
import type { Ref } from 'vue'
import type { Stretch } from '@shared/contract/journal'
import { useView } from '../api/use-view'

const { years, minute } = defineProps<{ label: string; years: Stretch[]; minute: number }>()
const emit = defineEmits<{ choose: [minutes: Stretch['minutes']] }>()

const reached = (stretches: Stretch[] = []): Stretch | undefined =>
  stretches.findLast(({ minutes: [from] }) => from <= minute) ?? stretches[0]

const chosenAmong = (stretches: () => Stretch[] | undefined): Ref<Stretch['minutes'] | undefined> =>
  computed({
    get: () => reached(stretches())?.minutes,
    set: (minutes) => minutes && emit('choose', minutes),
  })

const year = chosenAmong(() => years)
const days = useView('log.days', () => (year.value ? { minutes: year.value } : null))
const day = chosenAmong(() => days.value)
</script>

<template>
  <div class="row">
    <span class="soft">{{ label }}</span>
    <select v-if="years.length > 1" v-model="year" :aria-label="`${label} year`">
      <option v-for="each in years" :key="each.label" :value="each.minutes">
        {{ each.label }}
      </option>
    </select>
    <select v-model="day" :aria-label="`${label} day`">
      <option v-for="each in days" :key="each.minutes[0]" :value="each.minutes">
        {{ each.label }}
      </option>
    </select>
  </div>
</template>
