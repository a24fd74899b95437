<script setup lang="ts">
/** From one day of the log to another, as seconds on the campaign clock. */
import { computed } from 'vue'
import type { Stretch } from '@shared/contract/journal'
import { useView } from '../api/use-view'
import DayChoice from './DayChoice.vue'

const period = defineModel<Stretch['period']>()
const years = useView('log.years')

const from = computed(() => period.value?.[0] ?? years.value?.[0]?.period[0] ?? 0)
const to = computed(() => period.value?.[1] ?? years.value?.at(-1)?.period[1] ?? 0)
</script>

<template>
  <div v-if="years" class="wrap">
    <DayChoice
      label="From"
      :years
      :at="from"
      @choose="([start, end]) => (period = [start, start < to ? to : end])"
    />
    <DayChoice
      label="To"
      :years
      :at="to - 1"
      @choose="([start, end]) => (period = [end > from ? from : start, end])"
    />
  </div>
</template>
