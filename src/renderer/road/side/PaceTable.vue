<script setup lang="ts">
import { computed } from 'vue'
import type { JourneyForecast, PaceRow, PlanView } from '@shared/road/views'
import { send } from '../../api/bridge'
import { useResolver } from '../../stores/resolver-store'

const { plan, forecast } = defineProps<{ plan: PlanView; forecast: JourneyForecast }>()
const resolver = useResolver()

const runsShort = ({ cells }: PaceRow): boolean => cells.some(({ tone }) => tone === 'bad')

const isShort = computed(() => forecast.paces.some((row) => row.id === plan.pace && runsShort(row)))
/** Paces come slowest first, so this is the gentlest. */
const thrifty = computed(() => forecast.paces.find((row) => !runsShort(row)))

const stockUp = (): unknown => resolver.start({ id: 'stock-up', answers: { group: plan.id } })

const choose = (pace: string): unknown =>
  send('road.setRoutine', { group: plan.id, pace, isHalted: false })
</script>

<template>
  <div class="card">
    <table class="ruled" aria-label="Paces compared">
      <thead>
        <tr>
          <th>Pace</th>
          <th v-for="column in forecast.columns" :key="column">{{ column }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ id, label, routine, cells } in forecast.paces"
          :key="id"
          :class="{ chosen: id === plan.pace }"
          :title="routine"
          @click="choose(id)"
        >
          <td>
            <label @click.stop>
              <input
                type="radio"
                name="pace"
                :checked="id === plan.pace && !plan.isHalted"
                @change="choose(id)"
              />
              {{ label }}
            </label>
          </td>
          <td v-for="({ text, tone }, index) in cells" :key="index" class="toned" :data-tone="tone">
            {{ text }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="plan.isHalted" class="soft small">Halted: days pass here until a pace is chosen.</p>
    <p v-else-if="isShort" class="advice small">
      <button class="bare link" @click="stockUp">Take more supplies</button>
      <template v-if="thrifty"
        >, or make them last at
        <button class="bare link" @click="choose(thrifty.id)">{{ thrifty.label }}</button>
        pace.</template
      >
      <template v-else>: they run short at every pace.</template>
    </p>
  </div>
</template>

<style scoped>
.card {
  padding: 0.3rem 0.4rem;
}

table.ruled :is(th, td) {
  padding: 0.18rem 0.22rem;
  font-size: 0.9rem;
  text-align: right;
  white-space: nowrap;
}

table.ruled th {
  font-size: 0.8rem;
}

table.ruled :is(th, td):first-child {
  text-align: left;
}

tbody tr,
label {
  cursor: pointer;
}

input {
  margin: 0 0.1rem 0 0;
  vertical-align: -0.15em;
}

.advice {
  padding: 0.2rem 0.22rem 0;
}

.chosen {
  background: var(--accent-wash);
  font-weight: 600;
}
</style>
