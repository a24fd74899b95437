<script setup lang="ts">
/** What can be done with the tokens or the wall that are picked, or with those not on the map. */
import { computed } from 'vue'
import { LOCKS, opens, WALL_KINDS, WALL_NAMES } from '@shared/map/scene'
import type { Scene, Wall } from '@shared/map/scene'
import { capitalised, count } from '@shared/words'
import { send } from '../api/bridge'
import { valueOf } from '../ui/value-of'
import AbsentBar from './AbsentBar.vue'
import { useMap } from '../stores/map-store'
import KeepEncounterMenu from './KeepEncounterMenu.vue'
import MarkEditor from './MarkEditor.vue'
import { useKinds } from './tools/kinds'
import { swing } from './tools/select'

const { scene } = defineProps<{ scene: Scene }>()
defineEmits<{ done: [] }>()
const map = useMap()

const tokens = computed(() => ({ scene: scene.id, ids: map.pickedTokens.map(({ id }) => id) }))
const first = computed(() => map.pickedTokens[0])
const areHidden = computed(() => map.pickedTokens.every(({ isHidden }) => isHidden))
const canKeep = computed(() =>
  map.pickedTokens.every(({ side, isUnmet, isHidden }) => side === 'foes' && (isUnmet || isHidden)),
)
const absent = computed(() => map.cast?.absent ?? [])

const { chosen: toolKind } = useKinds(map)
const hint = computed(() =>
  map.tool === 'light'
    ? 'Click to place a light. A selected token can carry one.'
    : toolKind.value?.hint,
)

const setLight = (event: Event): unknown =>
  send('tokens.set', { ...tokens.value, light: map.cellsIn(valueOf(event)) })

const change = (wall: Wall, changed: Partial<Wall>): unknown =>
  send('walls.set', { scene: scene.id, walls: [{ ...wall, ...changed }] })

const setKind = (wall: Wall, event: Event): unknown =>
  change(wall, { kind: valueOf(event) as Wall['kind'] })

const setLock = (wall: Wall, event: Event): unknown =>
  change(wall, { lock: LOCKS.find((lock) => lock === valueOf(event)), isOpen: false })
</script>

<template>
  <MarkEditor
    v-if="map.pickedMark"
    :key="map.pickedMark.id"
    :scene
    :mark="map.pickedMark"
    class="bar wide"
    @done="$emit('done')"
  />
  <section v-else-if="map.pickedWall" class="bar wrap" aria-label="Picked wall">
    <select
      aria-label="Kind of wall"
      :value="map.pickedWall.kind"
      @change="setKind(map.pickedWall, $event)"
    >
      <option v-for="kind in WALL_KINDS" :key="kind" :value="kind">
        {{ capitalised(WALL_NAMES[kind]) }}
      </option>
    </select>
    <select
      v-if="opens(map.pickedWall)"
      aria-label="Lock"
      :value="map.pickedWall.lock ?? ''"
      @change="setLock(map.pickedWall, $event)"
    >
      <option value="">Not locked</option>
      <option v-for="lock in LOCKS" :key="lock" :value="lock">{{ capitalised(lock) }}</option>
    </select>
    <button
      v-if="map.pickedWall.kind === 'secret'"
      class="compact"
      title="The players see it as a door"
      :aria-pressed="!!map.pickedWall.isFound"
      @click="change(map.pickedWall, { isFound: !map.pickedWall.isFound })"
    >
      Found
    </button>
    <button v-if="opens(map.pickedWall)" class="compact" @click="swing(scene.id, map.pickedWall)">
      {{ map.pickedWall.isOpen ? 'Shut' : 'Open' }}
    </button>
    <button
      class="compact"
      @click="send('map.erase', { scene: scene.id, ids: [map.pickedWall.id] })"
    >
      Erase
    </button>
  </section>
  <section
    v-else-if="first && (!hint || map.tool === 'light')"
    class="bar wrap"
    aria-label="Picked tokens"
  >
    <b class="name clipped">{{
      tokens.ids.length > 1 ? count(tokens.ids.length, 'token') : first.name
    }}</b>
    <button class="compact" @click="send('tokens.set', { ...tokens, isHidden: !areHidden })">
      {{ areHidden ? 'Show to players' : 'Hide' }}
    </button>
    <label v-if="scene.isDark || map.tool === 'light'" class="row soft small">
      Light
      <input
        type="number"
        min="0"
        step="any"
        :value="first.light * scene.unitsPerCell"
        @change="setLight"
      />
      {{ map.unitName }}
    </label>
    <KeepEncounterMenu v-if="canKeep" v-bind="tokens" />
    <button class="compact" @click="send('tokens.remove', tokens)">Take off the map</button>
  </section>
  <AbsentBar
    v-else-if="absent.length > 0 && map.tool === 'select'"
    class="bar"
    :scene-id="scene.id"
    :absent
  />
  <p v-else-if="hint" class="bar hint soft small">{{ hint }}</p>
</template>

<style scoped>
.bar {
  grid-area: bar;
  padding: 0.22rem 0.42rem;
}

/* A mark's words and buttons need the whole strip. */
.wide {
  z-index: 1;
  grid-column-end: corner;
  background: var(--panel);
}

.hint {
  display: grid;
  align-items: center;
  min-height: var(--strip);
  padding-block: 0;
  line-height: 1.1;
}

.name {
  max-width: 10rem;
  padding-inline: 0.3rem;
}

.wrap input[type='number'] {
  width: 4rem;
  min-height: 1.72rem;
}
</style>
