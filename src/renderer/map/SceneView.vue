<script setup lang="ts">
/** The scene in use, with its tools round the edges. */
import {
  computed,
  defineAsyncComponent,
  nextTick,
  ref,
  useTemplateRef,
  watch,
  watchEffect,
} from 'vue'
import type { Scene } from '@shared/map/scene'
import { bridge, send } from '../api/bridge'
import { useDisplay } from '../display/display-store'
import ShowButton from '../display/ShowButton.vue'
import GameIcon from '../ui/GameIcon.vue'
import { toBeNamed } from '../ui/naming'
import { useKey } from '../ui/keys'
import { useMap } from '../stores/map-store'
import MapSurface from './MapSurface.vue'
import PickedBar from './PickedBar.vue'
import { choosePicture } from './scene-picture'
import SceneMenu from './SceneMenu.vue'
import ToolBar from './ToolBar.vue'
import ToolOptions from './ToolOptions.vue'

const SceneSettings = defineAsyncComponent(() => import('./SceneSettings.vue'))

const { scene } = defineProps<{ scene: Scene }>()
const [map, display] = [useMap(), useDisplay()]
const [root, surface] = [useTemplateRef('root'), useTemplateRef('surface')]
const showsSettings = ref(false)
watchEffect(() => toBeNamed.value === scene.id && (showsSettings.value = true))
const showing = computed(() => ({ kind: 'scene', id: scene.id }) as const)

const backToMap = (): void => surface.value?.takeKeys()

/** A dropped picture is a new map, unless this one is waiting for its own. */
function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0]
  if (scene.awaits !== 'picture' || !file?.type.startsWith('image/')) return
  event.preventDefault()
  void choosePicture(scene.id, bridge.pathOf(file))
}

// Each map has a surface of its own, and the keys pass from one to the next.
watch(
  () => scene.id,
  () => root.value?.contains(document.activeElement) && nextTick(() => surface.value?.focus()),
)
useKey('ctrl+shift+d', () => display.show(showing.value))
</script>

<template>
  <div ref="root" class="scene" @drop="onDrop">
    <MapSurface ref="surface" :key="scene.id" :scene />
    <PickedBar :scene @done="surface?.focus()" />
    <ToolBar class="tools" @keyed="backToMap" />
    <div class="top">
      <ToolOptions v-if="map.tool !== 'select'" :scene />
      <div v-else-if="scene.awaits === 'picture'" class="awaited wrap">
        This map came without its picture.
        <button class="compact primary" @click="choosePicture(scene.id)">Choose it…</button>
        <button
          class="compact"
          @click="send('scene.set', { scene: scene.id, settings: { awaits: 'nothing' } })"
        >
          Do without
        </button>
      </div>
      <div class="scenes">
        <ShowButton
          class="compact quiet"
          title="Put this on the player display (Ctrl Shift D)"
          aria-keyshortcuts="Control+Shift+D"
          :showing
        >
          Show
        </ShowButton>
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
    <SceneSettings v-if="showsSettings" :scene @close="showsSettings = false" />
  </div>
</template>

<style scoped>
/* The controls keep to strips round the map, and cover none of it. */
.scene {
  --strip: 2.25rem;
  position: relative;
  display: grid;
  grid-template:
    'tools top top' minmax(var(--strip), auto)
    'tools view view' minmax(0, 1fr)
    'bar bar corner' minmax(var(--strip), auto) / 2.85rem minmax(0, 1fr) auto;
  overflow: clip;
  background: var(--panel);
}

.scene :deep(input[type='color']) {
  width: 2rem;
  height: 1.72rem;
  padding: 0;
  border: 0;
  background: none;
}

.tools {
  grid-area: tools;
  align-self: start;
}

.top {
  grid-area: top;
  display: flex;
  align-items: start;
  gap: 0.4rem;
  padding-right: 0.2rem;
}

.awaited {
  padding: 0.25rem;
}

.scenes {
  display: flex;
  flex: none;
  margin-left: auto;
  padding: 0.25rem;
}
</style>
