<script setup lang="ts">
import type { JourneyForecast, PlanView } from '@shared/road/views'
import { send } from '../../api/bridge'

const { plan } = defineProps<{ plan: PlanView; forecast: JourneyForecast }>()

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

.chosen {
  background: var(--accent-wash);
  font-weight: 600;
}
</style>
