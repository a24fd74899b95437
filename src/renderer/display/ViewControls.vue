<script setup lang="ts">
/** Sizes, pans and turns the players' view of a map. */
import { stepAlong } from '@shared/display/framing'
import type { Frame } from '@shared/display/settings'
import GameIcon from '../ui/GameIcon.vue'
import { useDisplay } from './display-store'

defineProps<{ frame: Frame }>()
const display = useDisplay()

const PANS = [
  { name: 'left', mark: '←', x: -1, y: 0 },
  { name: 'up', mark: '↑', x: 0, y: -1 },
  { name: 'down', mark: '↓', x: 0, y: 1 },
  { name: 'right', mark: '→', x: 1, y: 0 },
]
</script>

<template>
  <h2 class="caption">Their view: {{ frame.zoom === 'fit' ? 'follows play' : 'locked' }}</h2>
  <div class="row">
    <button
      class="grow"
      :aria-pressed="frame.zoom === 'fit'"
      @click="display.reframe({ zoom: 'fit' })"
    >
      Fit what is revealed
    </button>
    <button
      class="grow"
      :aria-pressed="frame.zoom === 'true'"
      @click="display.reframe({ zoom: 'true' })"
    >
      True size
    </button>
  </div>
  <div class="row moves">
    <button
      v-for="pan in PANS"
      :key="pan.name"
      :aria-label="`Pan ${pan.name}`"
      @click="display.reframe({ by: stepAlong(frame.grid, pan) })"
    >
      {{ pan.mark }}
    </button>
    <button
      aria-label="Turn anticlockwise"
      title="Turn anticlockwise"
      @click="display.reframe({ turn: -1 })"
    >
      <GameIcon name="anticlockwise-rotation" />
    </button>
    <button
      aria-label="Turn clockwise"
      title="Turn clockwise"
      @click="display.reframe({ turn: 1 })"
    >
      <GameIcon name="clockwise-rotation" />
    </button>
    <button
      aria-label="Zoom out"
      title="Zoom out"
      :disabled="frame.zoom === 'true'"
      @click="display.reframe({ zoom: 'out' })"
    >
      −
    </button>
    <button
      aria-label="Zoom in"
      title="Zoom in"
      :disabled="frame.zoom === 'true'"
      @click="display.reframe({ zoom: 'in' })"
    >
      +
    </button>
  </div>
</template>

<style scoped>
.moves button {
  flex: 1;
  padding: 0;
}
</style>
