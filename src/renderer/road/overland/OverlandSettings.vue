<script setup lang="ts">
/** Beside the map and not over it, so that hexes can be lined up with a picture by eye. */
import { computed } from 'vue'
import type { FieldValue, FieldView } from '@shared/fields'
import { MOST_HEXES_ACROSS, TERRAINS } from '@shared/road/hexes'
import type { Overland } from '@shared/road/overland'
import { capitalised } from '@shared/words'
import { ask, succeeds } from '../../api/bridge'
import AutosavedInput from '../../ui/AutosavedInput.vue'
import FieldControl from '../../ui/FieldControl.vue'
import { choiceField, numberField } from '../../ui/fields'
import { covering, layHexesOverPicture } from './picture'

const { id, map } = defineProps<{ id: string; name: string; map: Overland }>()

const SHAPES = [
  { value: 'pointy', label: 'Point up' },
  { value: 'flat', label: 'Flat top' },
]
const GROUNDS = TERRAINS.map((value) => ({ value, label: capitalised(value) }))
const ACROSS = { min: 2, max: MOST_HEXES_ACROSS }

const fields = computed((): FieldView[] => {
  const { picture } = map
  const inPixels = (cells: number): number => Math.round(-cells * (picture?.pixelsPerCell ?? 0)) + 0
  return [
    numberField('milesAHex', 'Miles a hex', map.milesAHex, { min: 0.1, fractional: true }),
    choiceField('shape', 'Hexes', map.shape, SHAPES),
    ...(picture
      ? [
          numberField('pixelsPerCell', 'Pixels a hex', picture.pixelsPerCell, {
            min: 1,
            fractional: true,
          }),
          numberField('x', 'Shift right', inPixels(picture.x)),
          numberField('y', 'Shift down', inPixels(picture.y)),
        ]
      : [
          numberField('columns', 'Columns', map.columns, ACROSS),
          numberField('rows', 'Rows', map.rows, ACROSS),
        ]),
    choiceField('terrain', 'Unpainted', map.terrain, GROUNDS),
  ]
})

function changed(key: string, typed: FieldValue): Overland {
  const { picture } = map
  const value = key in map && typeof map[key as keyof Overland] === 'string' ? typed : Number(typed)
  if (!picture) return { ...map, [key]: value }
  if (key in map) return covering({ ...map, [key]: value }, picture)
  const placed = key === 'pixelsPerCell' ? value : -value / picture.pixelsPerCell
  return covering(map, { ...picture, [key]: placed })
}

const save = (key: string, value: FieldValue): Promise<unknown> =>
  ask('overland.set', { overland: id, map: changed(key, value) })
</script>

<template>
  <section class="card" aria-label="Overland settings">
    <label class="field name">
      <span>Name</span>
      <AutosavedInput
        :name="`${id}/name`"
        :stored="name"
        :save="(title) => ask('page.rename', { ref: { kind: 'overland', id }, title })"
      />
    </label>
    <FieldControl v-for="field in fields" :key="field.key" :owner="id" :field :save />
    <button class="compact" @click="layHexesOverPicture(map, id)">Picture…</button>
    <button
      v-if="map.picture"
      class="compact"
      @click="succeeds('overland.set', { overland: id, map: { ...map, picture: null } })"
    >
      No picture
    </button>
    <button class="compact" @click="succeeds('overland.remove', { overland: id })">
      Remove it
    </button>
  </section>
</template>

<style scoped>
.name {
  grid-column: 1 / -1;
}

section {
  position: absolute;
  right: 0.5rem;
  top: 2.6rem;
  display: grid;
  grid-template-columns: 7.2rem 7.2rem;
  align-items: end;
  gap: 0.4rem;
  box-shadow: var(--shadow);
}
</style>
