<script setup lang="ts">
/** From one day of the log to another, as minutes on the campaign clock. */
import { computed } from 'vue'
import { useView } from '../api/use-view'

const minutes = defineModel<[number, number]>()
const days = useView('log.days')

function setEnd(end: 0 | 1, index: number): void {
  const day = days.value?.[index]?.minutes
  if (!day) return
  const [from, to] = shown.value
  minutes.value = end === 0 ? [day[0], Math.max(to, day[1])] : [Math.min(from, day[0]), day[1]]
}

const shown = computed(
  (): [number, number] =>
    minutes.value ?? [days.value?.[0]?.minutes[0] ?? 0, days.value?.at(-1)?.minutes[1] ?? 0],
)
</script>

<template>
  <div class="wrap">
    <label v-for="(label, end) in ['From', 'To'] as const" :key="label" class="row">
      <span class="soft">{{ label }}</span>
      <select
        :value="shown[end]"
        :aria-label="`${label} day`"
        @change="setEnd(end === 0 ? 0 : 1, ($event.target as HTMLSelectElement).selectedIndex)"
      >
        <option v-for="day in days" :key="day.minutes[0]" :value="day.minutes[end]">
          {{ day.label }}
        </option>
      </select>
    </label>
  </div>
</template>
