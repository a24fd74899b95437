<script setup lang="ts">
import { computed, ref } from 'vue'
import type { PlanView } from '@shared/road/views'
import { count } from '@shared/words'
import { useView } from '../../api/use-view'
import LineChart from '../../ui/LineChart.vue'
import { useRoad } from '../../stores/road-store'
import { gravestOf } from '../../ui/tones'
import PaceTable from './PaceTable.vue'
import VigilShares from './VigilShares.vue'

const NOTES_AT_FIRST = 4

defineProps<{ plan: PlanView }>()
const road = useRoad()
const forecast = useView('road.forecast', () => ({ group: road.group }))
const measure = ref(0)
const showsAll = ref(false)

const chart = computed(() => forecast.value?.charts[measure.value])

/** A day's notes as one line, in the gravest of their tones. */
const noted = computed(() =>
  (forecast.value?.days ?? [])
    .filter(({ notes }) => notes.length > 0)
    .map(({ day, date, notes }) => ({
      day,
      date,
      text: notes.map(({ text }) => text).join(' '),
      tone: gravestOf(notes),
    })),
)

/** Days running with the same news are told once. */
const ahead = computed(() => {
  const runs: ((typeof noted.value)[number] & { days: number })[] = []
  for (const line of noted.value) {
    const last = runs.at(-1)
    if (last?.text === line.text && last.day + last.days === line.day) last.days++
    else runs.push({ ...line, days: 1 })
  }
  return runs
})

/** The first day that goes wrong is never among those left out. */
const shown = computed(() => {
  const firstBad = ahead.value.findIndex(({ tone }) => tone === 'bad')
  return ahead.value.filter((_, at) => showsAll.value || at < NOTES_AT_FIRST || at === firstBad)
})
</script>

<template>
  <template v-if="forecast">
    <PaceTable :plan :forecast />
    <section v-if="chart" class="card chart" aria-label="Day by day">
      <div class="row">
        <h3 class="caption grow">Day by day</h3>
        <button
          v-for="({ label, meaning }, index) in forecast.charts"
          :key="label"
          class="compact quiet"
          :title="meaning"
          :aria-pressed="index === measure"
          @click="measure = index"
        >
          {{ label }}
        </button>
      </div>
      <LineChart
        :title="chart.meaning"
        :labels="forecast.days.map(({ heading }) => heading)"
        :series="chart.series"
        :danger-below="chart.dangerBelow"
      />
      <p class="soft small">{{ chart.meaning }}.</p>
    </section>
    <section class="card stack ahead" aria-label="Ahead">
      <h3 class="caption">Ahead</h3>
      <p v-for="{ day, days, date, text, tone } in shown" :key="day">
        <span class="pill" :data-tone="tone">{{ date }}</span> {{ text }}
        <span v-if="days > 1" class="soft">The same for {{ count(days - 1, 'more day') }}.</span>
      </p>
      <button
        v-if="shown.length < ahead.length"
        class="bare link small soft"
        @click="showsAll = true"
      >
        {{ ahead.length - shown.length }} more
      </button>
      <p v-if="ahead.length === 0">Nothing goes wrong.</p>
      <p class="soft small">{{ forecast.needs }} {{ forecast.assumes }}</p>
    </section>
    <VigilShares v-if="plan.lodgingTonight === 'camp'" :plan />
  </template>
  <p v-else-if="forecast === null" class="card soft">
    Nobody is here to travel. With characters, this forecasts each pace.
  </p>
</template>

<style scoped>
.card {
  padding-block: 0.45rem;
}

.chart .row {
  gap: 0;
  margin: -0.1rem -0.3rem 0.15rem 0;

  button {
    min-height: 1.45rem;
    font-size: var(--small);
  }
}

.ahead {
  --gap: 0.22rem;
  font-size: 0.95rem;
}
</style>
