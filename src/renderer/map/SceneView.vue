<script setup lang="ts">
/** The scene in use, with its tools round the edges. */
import { defineAsyncComponent, ref, useTemplateRef } from 'vue'
import type { Scene } from '@shared/map/scene'
import { bridge, send } from '../api/bridge'
import ShowButton from '../display/ShowButton.vue'
import { useResolver } from '../stores/resolver-store'
import GameIcon from '../ui/GameIcon.vue'
import { useKey } from '../ui/keys'
import { useMap } from './map-store'
import type { ToolId } from './map-store'
import MapSurface from './MapSurface.vue'
import PickedBar from './PickedBar.vue'
import { choosePicture } from './scene-picture'
import SceneMenu from './SceneMenu.vue'
import ToolOptions from './ToolOptions.vue'
import { TOOLBAR } from './tools'

const SceneSettings = defineAsyncComponent(() => import('./SceneSettings.vue'))

const { scene } = defineProps<{ scene: Scene }>()
const [map, resolver] = [useMap(), useResolver()]
const surface = useTemplateRef('surface')
const showsSettings = ref(false)

function takeUp(tool: ToolId): void {
  map.tool = tool
  surface.value?.focus()
}

/** A dropped picture is a new map, unless this one is waiting for its own. */
function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0]
  if (scene.awaits !== 'picture' || !file?.type.startsWith('image/')) return
  event.preventDefault()
  void choosePicture(scene.id, bridge.pathOf(file))
}

// While an action is under way, digits are dice.
TOOLBAR.forEach(({ id }, index) =>
  useKey(`${index + 1}`, () => (!resolver.view || resolver.wantsCell) && takeUp(id)),
)
</script>

<template>
  <div class="scene" @drop="onDrop">
    <MapSurface ref="surface" :key="scene.id" :scene />
    <div class="top">
      <div class="tools floating" role="toolbar" aria-label="Map tools" aria-orientation="vertical">
        <button
          v-for="({ id, name, icon }, index) in TOOLBAR"
          :key="id"
          class="quiet"
          :aria-label="name"
          :aria-keyshortcuts="`${index + 1}`"
          :title="`${name} (${index + 1})`"
          :aria-pressed="map.tool === id"
          @click="map.tool = id"
        >
          <GameIcon :name="icon" />
        </button>
      </div>
      <ToolOptions v-if="map.tool !== 'select'" :scene />
      <div v-else-if="scene.awaits === 'picture'" class="awaited floating wrap">
        This map came without its picture.
        <button class="compact primary" @click="choosePicture(scene.id)">Choose it…</button>
        <button
          class="compact"
          @click="send('scene.set', { scene: scene.id, settings: { awaits: 'nothing' } })"
        >
          Do without
        </button>
      </div>
      <div class="scenes floating">
        <ShowButton class="compact quiet" :showing="{ kind: 'scene', id: scene.id }"
          >Show</ShowButton
        >
        <SceneMenu />
        <button
          class="compact quiet"
          aria-label="Map settings"
          title="Map settings"
          @click="showsSettings = true"
        >
          <GameIcon name="cog" />
        </button>
      </div>
    </div>
    <PickedBar :scene />
    <SceneSettings v-if="showsSettings" :scene @close="showsSettings = false" />
  </div>
</template>

<style scoped>
.scene {
  position: relative;
  overflow: clip;
}

.scene :deep(.floating) {
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--panel);
  pointer-events: auto;
}

.scene :deep(input[type='color']) {
  width: 2rem;
  height: 1.72rem;
  padding: 0;
  border: 0;
  background: none;
}

.top {
  position: absolute;
  inset: 0.7rem 0.7rem auto;
  display: flex;
  align-items: start;
  gap: 0.4rem;
  pointer-events: none;
}

.tools {
  display: grid;
  gap: 0.1rem;
  padding: 0.2rem;
}

.tools button {
  width: 2.35rem;
  height: 2.35rem;
  padding: 0;
  font-size: 1.25rem;
}

.awaited {
  padding: 0.3rem 0.3rem 0.3rem 0.6rem;
}

.scenes {
  display: flex;
  flex: none;
  margin-left: auto;
  padding: 0.15rem;
}
</style>
