<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { CalendarSpan, CalendarView, JourneyDay } from '@shared/road/views'
import DayTile from './DayTile.vue'

const WITHOUT_WEEKS = 10

const { month, today } = defineProps<{
  month: CalendarView['months'][number]
  span: CalendarSpan
  today: number
  planned: JourneyDay[]
}>()
defineEmits<{ open: [day: number] }>()
const grid = useTemplateRef('grid')

const columns = computed(() => month.week.length || WITHOUT_WEEKS)
/** One day of each month takes the Tab key, and the arrows go on from there. */
const tabStop = computed(() => (month.days.find(({ day }) => day === today) ?? month.days[0])?.day)

function onKey(event: KeyboardEvent): void {
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns.value, ArrowDown: columns.value }
  if (!(event.key in steps)) return
  const tiles = [...(grid.value?.querySelectorAll('button') ?? [])]
  tiles[
    tiles.indexOf(event.target as HTMLButtonElement) + steps[event.key as keyof typeof steps]
  ]?.focus()
  event.preventDefault()
}
</script>

<template>
  <div
    class="stack"
    :class="span"
    :style="{ '--columns': columns }"
    role="group"
    :aria-label="month.name"
  >
    <h3 v-if="span === 'year'" class="display">{{ month.name }}</h3>
    <div v-if="month.week.length > 0" class="grid week soft" aria-hidden="true">
      <span v-for="(weekday, index) in month.week" :key="index" class="clipped">
        {{ span === 'year' ? weekday.slice(0, 2) : weekday }}
      </span>
    </div>
    <div ref="grid" class="grid tiles" @keydown="onKey">
      <DayTile
        v-for="cell in month.days"
        :key="cell.day"
        :cell
        :today
        :plan="planned.find(({ day }) => day === cell.day)"
        :is-small="span === 'year'"
        :tabindex="cell.day === tabStop ? 0 : -1"
        :style="
          month.week.length > 0 && { gridColumn: cell.column === null ? '1 / -1' : cell.column + 1 }
        "
        @click="$emit('open', cell.day)"
      />
    </div>
  </div>
</template>

<style scoped>
.stack {
  --gap: 0.1rem;
}

h3 {
  font-size: 1.1rem;
}

.grid {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.25rem;
}

.week {
  font-size: 0.76rem;
  text-align: center;
}

.days .tiles {
  grid-auto-rows: clamp(4.6rem, 10.2vh, 7rem);
}

.month .tiles {
  flex: 1;
  grid-auto-rows: minmax(4.6rem, 1fr);
}

.year .grid {
  gap: 2px;
}
</style>
