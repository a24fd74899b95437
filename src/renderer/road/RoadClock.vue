<script setup lang="ts">
import { computed } from 'vue'
import { useView } from '../api/use-view'
import { useScreen } from '../stores/screen-store'
import GameIcon from '../ui/GameIcon.vue'

const WATCH_ICONS = ['sunrise', 'sun', 'sunset', 'moon']

const screen = useScreen()
const clock = useView('road.clock')
const moment = computed(() =>
  [clock.value?.moment, clock.value?.sky.at(-1)?.label.toLowerCase()].filter(Boolean).join(' · '),
)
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
    <span class="moment clipped">{{ moment }}</span>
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

.moment {
  max-width: 10.5rem;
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
  .moment {
    max-width: 6rem;
  }

  .watches > :not(.now) {
    display: none;
  }
}
</style>
