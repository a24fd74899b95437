<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { fontsLoaded } from '../ui/fonts'
import { useMap } from '../stores/map-store'
import NewMapButtons from './NewMapButtons.vue'
import SceneMenu from './SceneMenu.vue'

const SceneView = defineAsyncComponent(async () => {
  const [view] = await Promise.all([import('./SceneView.vue'), fontsLoaded()])
  return view
})

const map = useMap()

/** In a room that has no place on its map, there are no tokens to play with. */
const isOnMap = computed(
  () =>
    map.scene?.isDrawn &&
    (map.sceneId !== map.sceneList?.inUse || !map.sceneList?.isOffMap || map.tool === 'key'),
)
</script>

<template>
  <SceneView v-if="map.scene && isOnMap" :scene="map.scene" />
  <div v-else-if="map.sceneList && (!map.sceneId || map.scene)" class="mapless">
    <slot name="without-map" />
    <div class="offer wrap" role="group" aria-label="Lay out a map">
      <span v-if="!map.scene" class="soft small">Lay out here</span>
      <NewMapButtons v-if="!map.scene" look="compact" is-for-now />
      <span class="grow" />
      <SceneMenu />
    </div>
  </div>
</template>

<style scoped>
.mapless {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}

.offer {
  padding: 0.45rem 0.85rem;
}
</style>
