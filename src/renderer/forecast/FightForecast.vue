<script setup lang="ts">
/** How a prepared encounter would go or, with no encounter, the fight with the foes in play. */
import { computed, ref } from 'vue'
import { useView } from '../api/use-view'
import { remembered } from '../stores/remembered'
import ForecastFigures from './ForecastFigures.vue'
import SimulatedFight from './SimulatedFight.vue'
import { useForecast } from './use-forecast'

const { encounter } = defineProps<{ encounter: string | null }>()
const seed = ref(1)
const marchMiles = remembered('forecast march', 18)
const reading = ref<number | null>(null)
const tactics = useView('forecast.tactics')

const within = (value: number, most: number): number =>
  Math.max(0, Math.min(most, Math.round(value) || 0))
const { forecast, isRunning, isStale, trouble, start, stop } = useForecast(() => ({
  encounter,
  seed: within(seed.value, 1e9),
  marchMiles: within(marchMiles.value, 1000),
}))

const progress = computed(
  () =>
    `${forecast.value?.main?.fights.toLocaleString('en')} fights${isRunning.value ? ' so far' : ''}`,
)

const EXAMPLES = { won: 'Read a win', lost: 'Read a defeat', undecided: 'Read a stalemate' }
</script>

<template>
  <section
    class="stack"
    :class="{ stale: isStale }"
    aria-label="Fight forecast"
    :aria-busy="isRunning"
  >
    <p v-if="trouble" class="soft">{{ trouble }}</p>
    <p v-else-if="!forecast" class="soft">Playing the first fights…</p>
    <template v-if="forecast?.main">
      <ForecastFigures :main="forecast.main" :forecast>
        <label class="row soft small">
          A day’s march of
          <input v-model.lazy="marchMiles" type="number" min="0" max="1000" /> miles
        </label>
      </ForecastFigures>
      <div class="wrap">
        <span class="soft grow">{{ progress }}</span>
        <button v-if="isRunning" class="compact" @click="stop">Stop</button>
        <button v-else-if="isStale || !forecast.isFinished" class="compact" @click="start">
          Start again
        </button>
        <button
          v-for="(number, ending) in forecast.main.examples"
          :key="ending"
          class="compact"
          @click="reading = number ?? 1"
        >
          {{ EXAMPLES[ending] }}
        </button>
        <label class="row soft">Seed <input v-model.lazy="seed" type="number" min="0" /></label>
      </div>
      <details class="small">
        <summary>How they fight, and what this ignores</summary>
        <p>{{ tactics?.does.join(' ') }}</p>
        <p>
          <b>Ignored:</b> {{ tactics?.ignores.join(' ') }} Walls and rough ground are left out, and
          so is every good idea that your players will have.
        </p>
      </details>
    </template>
    <SimulatedFight
      v-if="reading"
      :encounter
      :seed="within(seed, 1e9)"
      :first="reading"
      @close="reading = null"
    />
  </section>
</template>

<style scoped>
.row input[type='number'] {
  width: 4.4rem;
  min-height: 1.72rem;
  color: var(--ink);
}

.stale :deep(:is(output, .shares, .chart, table)) {
  filter: grayscale(1) blur(2px);
}

details p {
  margin-top: 0.3rem;
}
</style>
