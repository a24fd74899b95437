<script setup lang="ts">
import { computed } from 'vue'
import { useView } from '../api/use-view'
import { useScreen } from '../stores/screen-store'
import GameIcon from '../ui/GameIcon.vue'

const WATCH_ICONS = ['sunrise', 'sun', 'sunset', 'moon']

const screen = useScreen()
const clock = useView('road.clock')
const inFull = computed(() => {
  const { fullDate, moment, season, sky = [] } = clock.value ?? {}
  return [fullDate, moment, season, ...sky.map(({ label }) => label)].filter(Boolean).join(' · ')
})
</script>

<template>
  <button
    v-if="clock"
    class="clock quiet"
    :aria-label="`Clock: ${inFull}`"
    :title="inFull"
    @click="screen.workspace = 'road'"
  >
    <span class="display clipped">{{ clock.date }}</span>
    <span class="watches">
      <GameIcon
        v-for="(icon, watch) in WATCH_ICONS"
        :key="icon"
        :name="icon"
        :class="{ now: watch === clock.watch }"
      />
    </span>
    {{ clock.moment }}
    <GameIcon v-for="{ label, icon } in clock.sky" :key="label" :name="icon" />
  </button>
</template>

<style scoped>
.clock {
  padding-inline: 0.4rem;
}

.display {
  max-width: 9rem;
  color: var(--ink);
}

.watches {
  display: flex;
  gap: 0.2rem;
  color: var(--line-strong);
  font-size: 1.1rem;
}

.now {
  color: var(--accent-line);
  scale: 1.15;
}

@media (width < 1300px) {
  .watches > :not(.now) {
    display: none;
  }
}
</style>
