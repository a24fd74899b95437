<script setup lang="ts">
/** Chooses the map in use, or starts a new one. */
import { useId, useTemplateRef } from 'vue'
import { chooseMenu, send } from '../api/bridge'
import GameIcon from '../ui/GameIcon.vue'
import { useMap } from './map-store'

const map = useMap()
const [id, menu] = [useId(), useTemplateRef('menu')]
</script>

<template>
  <button
    class="opener compact quiet"
    :popovertarget="id"
    :aria-label="`Maps: ${map.scene?.name ?? 'none in use'}`"
  >
    <GameIcon name="treasure-map" />
    <span class="clipped">{{ map.scene?.name ?? 'Choose a map' }}</span> ▾
  </button>
  <div
    :id
    ref="menu"
    class="menu card"
    popover
    role="group"
    aria-label="Maps"
    @click="menu?.hidePopover()"
  >
    <button
      v-for="scene in map.atlas?.scenes"
      :key="scene.id"
      class="quiet"
      :aria-pressed="scene.id === map.scene?.id"
      @click="scene.id !== map.scene?.id && send('scene.use', { scene: scene.id })"
    >
      <span class="clipped">{{ scene.name }}</span>
    </button>
    <template v-if="map.scene">
      <button class="quiet" @click="send('scene.use', { scene: null })">No map</button>
      <hr />
      <button class="quiet" @click="send('scene.create', { shape: 'pointy' })">New hex map</button>
      <button class="quiet" @click="send('scene.create', { shape: 'square' })">
        New square map
      </button>
      <button class="quiet" @click="chooseMenu('import')">Map from a file…</button>
    </template>
  </div>
</template>

<style scoped>
.opener {
  max-width: 13rem;
}

.menu:popover-open {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  position-area: block-end span-inline-start;
  position-try-fallbacks: flip-block;
  width: 16rem;
  max-height: 60vh;
  margin: 0.4rem 0;
  padding: 0.3rem;
  box-shadow: var(--shadow);
  color: inherit;
}

.menu button {
  justify-content: start;
}

hr {
  width: 100%;
  margin: 0.3rem 0;
  border: 0;
  border-top: 1px solid var(--line);
}
</style>
