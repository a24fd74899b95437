<script setup lang="ts">
/** The slot holds the control for the comparison's march. */
import { computed } from 'vue'
import type { FightFigures, Forecast, Share } from '@shared/contract/forecast'
import { count, percent } from '@shared/words'
import ColumnChart from '../ui/ColumnChart.vue'
import ShareBars from './ShareBars.vue'

const { main, forecast } = defineProps<{ main: FightFigures; forecast: Forecast }>()

const MOST_COLUMNS = 12

const margin = ({ low, high }: Share): string => `± ${((high - low) * 50).toFixed(1)}`

const headlines = computed(() => [
  { label: 'They win', share: main.won, tone: 'good' },
  { label: 'Someone falls', share: main.anyoneFalls, tone: 'warn' },
  { label: 'Everyone is lost', share: main.lost, tone: 'bad' },
])

/** The longest fights share the last column. */
const lengths = computed(() => {
  const columns = main.lengths
    .slice(1, MOST_COLUMNS)
    .map((chance, index) => ({ label: `${index + 1}`, chance }))
  const longer = main.lengths.slice(MOST_COLUMNS).reduce((sum, chance) => sum + chance, 0)
  return longer > 0 ? [...columns, { label: `${MOST_COLUMNS}+`, chance: longer }] : columns
})

const deadlyAt = computed(() => forecast.sweep.find(({ lost }) => lost.chance >= 0.5)?.foes)
const sweep = computed(() =>
  forecast.sweep.map(({ foes, lost }) => ({
    label: `${foes}`,
    ...lost,
    isMarked: foes === deadlyAt.value,
  })),
)

const verdict = computed(() => {
  if (deadlyAt.value === undefined)
    return `Even ${count(forecast.sweep.at(-1)?.foes ?? 0, 'foe')} would probably be beaten.`
  const safe = forecast.sweep.findLast(({ foes }) => foes < (deadlyAt.value ?? 0))?.foes ?? 0
  return safe + 1 < deadlyAt.value
    ? `It turns deadly at ${safe + 1} to ${deadlyAt.value} foes.`
    : `It turns deadly at ${count(deadlyAt.value, 'foe')}.`
})
</script>

<template>
  <dl class="headlines">
    <div v-for="{ label, share, tone } in headlines" :key="label" class="card" :data-tone="tone">
      <dt class="caption">{{ label }}</dt>
      <dd>
        <output class="display toned" :aria-label="label" aria-live="off">{{
          percent(share.chance)
        }}</output>
        <span class="soft small">{{ margin(share) }}</span>
      </dd>
    </div>
  </dl>
  <p v-if="main.undecided.chance > 0" class="soft">
    In {{ percent(main.undecided.chance) }} of fights neither side wins.
  </p>
  <div class="charts">
    <figure class="card stack">
      <figcaption class="caption">Chance of falling</figcaption>
      <ShareBars :shares="main.risks" />
    </figure>
    <figure class="card stack">
      <figcaption class="caption">Rounds: {{ main.meanRounds.toFixed(1) }} on average</figcaption>
      <ColumnChart title="Rounds" :columns="lengths" />
    </figure>
    <figure v-if="sweep.length > 0" class="card stack">
      <figcaption class="caption">Everyone is lost, by number of foes</figcaption>
      <ColumnChart
        title="Chance of losing everyone, by number of foes"
        class="deadly"
        :columns="sweep"
        :most="1"
      />
      <p class="soft small">{{ verdict }} Each is a fresh fight, with no map.</p>
    </figure>
    <figure v-if="forecast.comparisons.length > 0" class="card stack">
      <figcaption class="caption">Rested, or footsore</figcaption>
      <table class="ruled small">
        <thead>
          <tr>
            <td />
            <th>Win</th>
            <th>A fall</th>
            <th>All lost</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="row in [{ label: 'As they are', ...main }, ...forecast.comparisons]"
            :key="row.label"
          >
            <td>{{ row.label }}</td>
            <td
              v-for="(share, at) in [row.won, row.anyoneFalls, row.lost]"
              :key="at"
              :title="margin(share)"
            >
              {{ percent(share.chance) }}
            </td>
          </tr>
        </tbody>
      </table>
      <slot />
    </figure>
  </div>
</template>

<style scoped>
.headlines,
.charts {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5rem;
}

.charts {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.card {
  --gap: 0.25rem;
  --plot-height: 3.9rem;
  padding-block: 0.45rem;
}

output {
  margin-right: 0.4rem;
  font-size: 2rem;
}

.deadly {
  --bar: var(--series-2);
}
</style>
