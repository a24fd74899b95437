<script setup lang="ts">
import { PROP_IDS, PROPS } from '@shared/map/props'
import type { PropId } from '@shared/map/props'
import { PROP_LINE, PROP_PIECES } from '../canvas/paint/props'
import { vRoving } from '../ui/roving'

const chosen = defineModel<PropId>({ required: true })
</script>

<template>
  <div v-roving class="props wrap" role="group" aria-label="Props">
    <button
      v-for="id in PROP_IDS"
      :key="id"
      :aria-label="PROPS[id].name"
      :title="PROPS[id].name + (PROPS[id].givesCover ? ': gives cover' : '')"
      :aria-pressed="chosen === id"
      @click="chosen = id"
    >
      <svg viewBox="0 0 100 100" :stroke="PROP_LINE" stroke-width="4" aria-hidden="true">
        <path v-for="[d, fill] in PROP_PIECES[id]" :key="d" :d :fill="fill ?? 'none'" />
      </svg>
    </button>
  </div>
</template>

<style scoped>
.props {
  gap: 0.1rem;
}

.props button {
  width: 1.72rem;
  min-height: 1.72rem;
  padding: 0.05rem;
}
</style>
