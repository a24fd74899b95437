<script setup lang="ts">
/** Chooses the map in use, or starts a new one. */
import { useTemplateRef } from 'vue'
import { send } from '../api/bridge'
import GameIcon from '../ui/GameIcon.vue'
import { useKey } from '../ui/keys'
import { useMap } from '../stores/map-store'
import NewMapButtons from './NewMapButtons.vue'
import PopMenu from './PopMenu.vue'

const map = useMap()
const menu = useTemplateRef('menu')
useKey('shift+m', () => menu.value?.toggle())
</script>

<template>
  <PopMenu
    ref="menu"
    class="compact quiet"
    label="Maps"
    :aria-label="`Maps: ${map.scene?.name ?? 'none in use'}`"
    aria-keyshortcuts="Shift+M"
    title="Choose a map (Shift M)"
  >
    <template #opener>
      <GameIcon name="treasure-map" />
      <span class="name clipped">{{ map.scene?.name ?? 'Choose a map' }}</span>
    </template>
    <button
      v-for="scene in map.sceneList?.scenes"
      :key="scene.id"
      class="quiet"
      :title="scene.name"
      :aria-pressed="scene.id === map.scene?.id"
      @click="scene.id !== map.scene?.id && send('scene.use', { scene: scene.id })"
    >
      <span class="clipped">{{ scene.name }}</span>
    </button>
    <template v-if="map.scene">
      <button class="quiet" @click="send('scene.use', { scene: null })">No map</button>
      <hr />
      <NewMapButtons look="quiet" />
    </template>
  </PopMenu>
</template>

<style scoped>
.name {
  max-width: 8rem;
}

hr {
  width: 100%;
  margin: 0.3rem 0;
  border: 0;
  border-top: 1px solid var(--line);
}
</style>
