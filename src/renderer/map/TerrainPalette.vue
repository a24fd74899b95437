<script setup lang="ts">
import { TERRAIN, TERRAIN_IDS } from '@shared/map/terrain'
import type { TerrainId } from '@shared/map/terrain'
import GameIcon from '../ui/GameIcon.vue'

const chosen = defineModel<TerrainId | null>({ required: true })
</script>

<template>
  <div class="swatches wrap" role="group" aria-label="Terrain">
    <button
      v-for="id in TERRAIN_IDS"
      :key="id"
      :style="{ background: TERRAIN[id].colour ?? '#555', color: TERRAIN[id].icon?.colour }"
      :aria-label="TERRAIN[id].name"
      :title="`${TERRAIN[id].name}: ${TERRAIN[id].movement}`"
      :aria-pressed="chosen === id"
      @click="chosen = id"
    >
      <GameIcon v-if="TERRAIN[id].icon" :name="TERRAIN[id].icon.name" />
    </button>
  </div>
</template>

<style scoped>
.swatches {
  flex-basis: 100%;
  gap: 0.2rem;
}

.swatches button {
  width: 1.55rem;
  min-height: 1.7rem;
  padding: 0;
}

.swatches [aria-pressed='true'] {
  outline: 2px solid var(--accent-line);
}
</style>
