<script setup lang="ts">
/** Chooses the map to look at, or starts a new one. */
import { useTemplateRef } from 'vue'
import { listed } from '@shared/words'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import GameIcon from '../ui/GameIcon.vue'
import { useKey } from '../ui/keys'
import { useMap } from '../stores/map-store'
import NewMapButtons from './NewMapButtons.vue'
import PopMenu from './PopMenu.vue'

const [map, resolver, screen] = [useMap(), useResolver(), useScreen()]
const menu = useTemplateRef('menu')
useKey('shift+m', () => menu.value?.toggle())

const doWithout = (): unknown =>
  map.sceneList?.inUse
    ? resolver.start({ id: 'leave-map', answers: { withFoes: true } }, true)
    : screen.lookAt(null)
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
      <span class="name clipped">{{ map.scene?.name ?? 'Maps' }}</span>
    </template>
    <button
      v-for="scene in map.sceneList?.scenes"
      :key="scene.id"
      class="quiet"
      :title="[scene.name, listed(scene.party)].filter(Boolean).join(': ')"
      :aria-pressed="scene.id === map.scene?.id"
      @click="screen.lookAt(scene.id)"
    >
      <span class="clipped">{{ scene.name }}</span>
      <GameIcon v-if="scene.party.length > 0" name="meeple" />
    </button>
    <button
      v-if="map.scene && (!screen.lookingAt || !map.sceneList?.inUse)"
      class="quiet"
      @click="doWithout"
    >
      No map
    </button>
    <hr v-if="map.sceneList?.scenes.length" />
    <p class="caption">To prepare</p>
    <NewMapButtons look="quiet" />
  </PopMenu>
</template>

<style scoped>
.name {
  max-width: 8rem;
}

.caption {
  padding: 0.2rem 0.7rem;
}

hr {
  width: 100%;
  margin: 0.3rem 0;
  border: 0;
  border-top: 1px solid var(--line);
}
</style>
