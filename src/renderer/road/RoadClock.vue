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
  <button v-if="clock" class="clock quiet" :title="inFull" @click="screen.workspace = 'road'">
    <span class="unseen">Clock: {{ inFull }}</span>
    <span class="display clipped" aria-hidden="true">{{ clock.date }}</span>
    <span class="watches">
      <GameIcon
        v-for="(icon, watch) in WATCH_ICONS"
        :key="icon"
        :name="icon"
        :class="{ now: watch === clock.watch }"
      />
    </span>
    <span aria-hidden="true">{{ clock.moment }}</span>
    <GameIcon v-for="{ label, icon } in clock.sky" :key="label" :name="icon" class="sky" />
  </button>
</template>

<style scoped>
.clock {
  position: relative;
  padding-inline: 0.4rem;
}

.display {
  max-width: 9rem;
  color: var(--ink);
}

.sky {
  font-size: 1.1rem;
}

.watches {
  display: flex;
  gap: 0.38rem;
  margin-inline: 0.15rem;
  color: var(--line-strong);
  font-size: 1.1rem;
}

.now {
  color: var(--accent-line);
  scale: 1.1;
}

@media (width < 1300px) {
  .watches > :not(.now) {
    display: none;
  }
}
</style>
