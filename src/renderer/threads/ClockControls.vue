<script setup lang="ts">
import { computed } from 'vue'
import type { Answers } from '@shared/calls'
import type { ClockView } from '@shared/threads'
import { useResolver } from '../stores/resolver-store'
import GameIcon from '../ui/GameIcon.vue'
import ClockDial from './ClockDial.vue'

const { id, clock } = defineProps<{ id: string; clock: ClockView; isOpen: boolean }>()
const resolver = useResolver()

const isFull = computed(() => clock.filled === clock.steps)
const isTimed = computed(() => clock.secondsAStep > 0)
const words = computed(() => {
  if (isFull.value) return clock.steps > 1 ? 'Full' : 'Time is up'
  if (clock.due) return clock.due.when
  return isTimed.value ? `${clock.reading}, not running` : clock.reading
})

const run = (action: string, answers?: Answers): Promise<void> =>
  resolver.start({ id: action, answers: { thread: id, ...answers } }, true)
</script>

<template>
  <div class="clock row" role="group" aria-label="Clock" :data-tone="clock.tone">
    <ClockDial v-if="clock.steps > 1" class="toned" :steps="clock.steps" :filled="clock.filled" />
    <GameIcon v-else class="toned" name="hourglass" />
    <span class="grow">{{ words }}</span>
    <template v-if="isOpen">
      <template v-if="clock.steps > 1 || !isTimed">
        <button
          class="compact"
          aria-label="Turn it back"
          title="Turn it back"
          :disabled="clock.filled === 0"
          @click="run('tick-clock', { by: -1 })"
        >
          −
        </button>
        <button class="compact" :disabled="isFull" @click="run('tick-clock', { by: 1 })">
          Tick
        </button>
      </template>
      <button v-if="clock.isRunning" class="compact" @click="run('pause-clock')">Pause</button>
      <button v-else-if="isTimed" class="compact" @click="run('start-clock')">
        {{ isFull ? 'Again' : 'Start' }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.clock {
  gap: 0.3rem;

  > :first-child {
    margin-right: 0.15rem;
    font-size: 1.45rem;
  }
}
</style>
