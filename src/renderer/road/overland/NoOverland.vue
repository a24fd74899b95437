<script setup lang="ts">
import type { Overland } from '@shared/road/overland'
import { send } from '../../api/bridge'
import EmptyState from '../../ui/EmptyState.vue'
import LandMakerButton from './LandMakerButton.vue'
import { layHexesOverPicture } from './picture'

const map: Overland = {
  shape: 'pointy',
  columns: 24,
  rows: 16,
  milesAHex: 5,
  terrain: 'plains',
  picture: null,
}

const emit = defineEmits<{ paint: [] }>()

function startPainting(): void {
  emit('paint')
  void send('overland.set', { map })
}
</script>

<template>
  <EmptyState
    icon="treasure-map"
    title="No overland map"
    hint="A march needs none: press I to end this part of the day, or type “travel 30”. With a map, one click plans a route."
  >
    <button class="primary" @click="startPainting">Paint a map</button>
    <button @click="layHexesOverPicture(map)">Lay hexes over a picture</button>
    <LandMakerButton />
  </EmptyState>
</template>
