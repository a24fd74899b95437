<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { calendarChoice } from '@shared/print/calendar-choice'
import type { PrintedSpan } from '@shared/print/calendar-choice'
import { CALENDAR_SPANS } from '@shared/road/views'
import { capitalised } from '@shared/words'
import { useView } from '../../api/use-view'
import { usePrinting } from '../../printing/printing-store'
import GameIcon from '../../ui/GameIcon.vue'
import { useRoad } from '../../stores/road-store'
import MonthGrid from './MonthGrid.vue'
import YearKey from './YearKey.vue'

const DayDialog = defineAsyncComponent(() => import('./DayDialog.vue'))
const CalendarEditor = defineAsyncComponent(() => import('./CalendarEditor.vue'))

const [road, printing] = [useRoad(), usePrinting()]
/** Null follows the clock. */
const around = ref<number | null>(null)
const openDay = ref<number | null>(null)
const isEditing = ref(false)
const calendar = useView('calendar.view', () => ({ span: road.span, day: around.value }))
const setup = useView('calendar.setup', () => (isEditing.value ? {} : null))
const plan = useView('road.plan', () => ({ group: road.group }))
const forecast = useView('road.forecast', () => ({ group: road.group }))

const planned = computed(() => (plan.value?.hasRoute && forecast.value?.days) || [])
function print(span: PrintedSpan): void {
  const firstDay = calendar.value?.months[0]?.days[0]?.day ?? 0
  printing.open('calendar', [calendarChoice(span, firstDay)])
}

watch(
  () => calendar.value?.today,
  () => (around.value = null),
)
</script>

<template>
  <section v-if="calendar" class="calendar stack" aria-label="Calendar">
    <header class="row">
      <h2 class="display">{{ calendar.title }}</h2>
      <span class="soft grow clipped">{{ calendar.subtitle }}</span>
      <button v-if="around !== null" class="compact" @click="around = null">Today</button>
      <button class="compact quiet" aria-label="Earlier" @click="around = calendar.previous">
        ‹
      </button>
      <button class="compact quiet" aria-label="Later" @click="around = calendar.next">›</button>
      <button
        v-for="span in CALENDAR_SPANS"
        :key="span"
        class="compact quiet"
        :aria-pressed="road.span === span"
        @click="road.span = span"
      >
        {{ capitalised(span === 'month' ? calendar.monthWord : span) }}
      </button>
      <button v-if="calendar.span !== 'days'" class="compact" @click="print(calendar.span)">
        Print…
      </button>
      <button
        class="compact quiet"
        aria-label="Edit the calendar"
        title="Edit the calendar, or correct the date"
        @click="isEditing = true"
      >
        <GameIcon name="cog" />
      </button>
    </header>
    <div
      class="months scrolls grow"
      :class="[calendar.span, { strip: road.span === 'days', many: calendar.months.length > 9 }]"
    >
      <MonthGrid
        v-for="month in calendar.months"
        :key="month.days[0]?.day"
        :month
        :span="calendar.span"
        :today="calendar.today"
        :planned
        @open="openDay = $event"
      />
    </div>
    <YearKey v-if="calendar.span === 'year'" />
    <DayDialog
      v-if="openDay !== null"
      :day="openDay"
      :month-word="calendar.monthWord"
      @close="openDay = null"
    />
    <CalendarEditor v-if="isEditing && setup" :setup @close="isEditing = false" />
  </section>
</template>

<style scoped>
.calendar {
  --gap: 0.2rem;
  min-height: 0;
  padding: 0.35rem 0.7rem 0.45rem;
}

header {
  gap: 0.15rem;
}

h2 {
  margin: 0 0.4rem 0 0.15rem;
}

.months {
  display: grid;
  flex-basis: auto;
  padding: 0.15rem;
}

/* While a year gives way to the days, it must not squeeze the map that is being fitted above. */
.strip {
  max-height: clamp(11.2rem, 24vh, 16.2rem);
}

.year {
  grid-template-columns: repeat(auto-fill, minmax(var(--least-width, 13rem), 1fr));
  align-content: start;
  gap: 0.7rem 1.1rem;

  &.many {
    --least-width: 11.5rem;
  }
}
</style>
