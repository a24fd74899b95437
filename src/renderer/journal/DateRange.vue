<script setup lang="ts">
/** From one day of the log to another, as minutes on the campaign clock. */
import { computed } from 'vue'
import type { Stretch } from '@shared/contract/journal'
import { useView } from '../api/use-view'
import DayChoice from './DayChoice.vue'

const minutes = defineModel<Stretch['minutes']>()
const years = useView('log.years')

const from = computed(() => minutes.value?.[0] ?? years.value?.[0]?.minutes[0] ?? 0)
const to = computed(() => minutes.value?.[1] ?? years.value?.at(-1)?.minutes[1] ?? 0)
</script>

<template>
  <div v-if="years" class="wrap">
    <DayChoice
      label="From"
      :years
      :minute="from"
      @choose="([start, end]) => (minutes = [start, start < to ? to : end])"
    />
    <DayChoice
      label="To"
      :years
      :minute="to - 1"
      @choose="([start, end]) => (minutes = [end > from ? from : start, end])"
    />
  </div>
</template>
