<script setup lang="ts">
/** The choices that go with the tool in hand, and a line on how to use it. */
import { computed } from 'vue'
import { roomName } from '@shared/map/rooms'
import type { Scene } from '@shared/map/scene'
import { TERRAIN } from '@shared/map/terrain'
import { send } from '../api/bridge'
import ChoiceRow from '../ui/ChoiceRow.vue'
import GridFitter from './GridFitter.vue'
import { useMap } from '../stores/map-store'
import PropPalette from './PropPalette.vue'
import SceneSwitch from './SceneSwitch.vue'
import TerrainPalette from './TerrainPalette.vue'
import { useKinds } from './tools/kinds'

const { scene } = defineProps<{ scene: Scene }>()
const map = useMap()
const { choices } = map
const { all: kinds, chosen: kind } = useKinds(map)

const DIRECTIONS: [reveals: boolean, name: string][] = [
  [true, 'Reveal'],
  [false, 'Hide'],
]
const BRUSHES: [cells: number, name: string][] = [
  [1, 'Fine'],
  [3, 'Broad'],
  [7, 'Wide'],
]

const placing = computed(() => map.rooms.find(({ id }) => id === map.roomsToPlace[0]))

function skip(): void {
  map.roomsToPlace.shift()
  if (map.roomsToPlace.length === 0) map.tool = 'select'
}

const setAll = (reveals: boolean): unknown =>
  send('fog.set', { scene: scene.id, shape: { kind: 'all' }, reveals })
</script>

<template>
  <section v-if="placing" class="options wrap" aria-label="Tool options">
    <p class="placing" role="status">
      Click in <b>{{ roomName(placing) }}</b>
      <span class="soft small"> · {{ map.roomsToPlace.length }} to go</span>
    </p>
    <button class="compact" @click="skip">Skip</button>
    <button class="compact" @click="map.tool = 'select'">
      Done <kbd aria-hidden="true">Esc</kbd>
    </button>
  </section>
  <section v-else class="options wrap" aria-label="Tool options">
    <GridFitter v-if="map.tool === 'fit' && scene.picture" :scene :picture="scene.picture" />
    <ChoiceRow
      v-if="map.tool === 'fog'"
      v-model="choices.reveals"
      label="Reveal or hide"
      :options="DIRECTIONS"
    />
    <ChoiceRow
      v-if="kind && map.tool !== 'props'"
      v-model="kind"
      label="Kind"
      :options="kinds.map((each) => [each, each.name])"
    />
    <PropPalette v-if="map.tool === 'props'" v-model="choices.prop" />
    <TerrainPalette v-if="map.tool === 'terrain'" v-model="choices.terrain" />
    <ChoiceRow
      v-if="map.tool === 'terrain' || kind?.id === 'brush'"
      v-model="choices.brush"
      label="Brush"
      :options="BRUSHES"
    />
    <div v-if="map.tool === 'fog'" class="wrap">
      <button
        v-for="[reveals, name] in DIRECTIONS"
        :key="name"
        class="compact"
        @click="setAll(reveals)"
      >
        {{ name }} all
      </button>
      <SceneSwitch :scene setting="hasFog">Fog on</SceneSwitch>
    </div>
    <template v-else-if="map.tool === 'light'">
      <SceneSwitch :scene setting="usesSight">Reveal what the party’s tokens see</SceneSwitch>
      <SceneSwitch :scene setting="isDark">Dark: only what is lit</SceneSwitch>
    </template>
    <template v-else-if="map.tool === 'terrain'">
      <button class="compact" :aria-pressed="!choices.terrain" @click="choices.terrain = null">
        Rub out
      </button>
      <span v-if="choices.terrain" class="soft small">
        {{ TERRAIN[choices.terrain].name }}: {{ TERRAIN[choices.terrain].movement }}
      </span>
    </template>
    <input
      v-else-if="map.tool === 'draw'"
      v-model="choices.colour"
      type="color"
      aria-label="Colour"
    />
  </section>
</template>

<style scoped>
.options {
  min-height: var(--strip);
  padding: 0.1rem 0.22rem;
}

.placing {
  padding-inline: 0.3rem;
}
</style>
