<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { chooseMenu, send } from '../api/bridge'
import { useMap } from './map-store'
import SceneMenu from './SceneMenu.vue'

const SceneView = defineAsyncComponent(async () => {
  const [view, { fontsLoaded }] = await Promise.all([
    import('./SceneView.vue'),
    import('./paint/pen'),
  ])
  await fontsLoaded()
  return view
})

const map = useMap()
</script>

<template>
  <SceneView v-if="map.scene" :scene="map.scene" />
  <div v-else-if="map.atlas" class="mapless">
    <slot name="without-map" />
    <div class="offer wrap" role="group" aria-label="Lay out a map">
      <button class="compact" @click="send('scene.create', { shape: 'pointy' })">
        New hex map
      </button>
      <button class="compact" @click="send('scene.create', { shape: 'square' })">
        New square map
      </button>
      <button class="compact" @click="chooseMenu('import')">Map from a file…</button>
      <span class="grow" />
      <SceneMenu v-if="map.atlas.scenes.length > 0" />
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
