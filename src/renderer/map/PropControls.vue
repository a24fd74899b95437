<script setup lang="ts">
import { isHex } from '@shared/geometry/grid'
import { LARGEST_PROP_CELLS, PROPS } from '@shared/map/props'
import type { Prop } from '@shared/map/props'
import type { Mark, Scene } from '@shared/map/scene'
import { turned } from './tools/marking'

const { scene, mark, prop } = defineProps<{ scene: Scene; mark: Mark; prop: Prop }>()
const emit = defineEmits<{ change: [changed: Partial<Mark>] }>()

/** On squares it grows from its top left corner, and so stays on whole cells. */
function grow(by: number): void {
  const [{ x, y }] = mark.points
  const shift = isHex(scene.grid) ? 0 : by / 2
  emit('change', {
    prop: { ...prop, size: prop.size + by },
    points: [{ x: x + shift, y: y + shift }],
  })
}
</script>

<template>
  <b>{{ PROPS[prop.id].name }}</b>
  <button
    class="compact"
    title="With Shift, half as far"
    @click="emit('change', turned(prop, $event.shiftKey ? 1 : 2))"
  >
    Turn
  </button>
  <button class="compact" :disabled="prop.size <= 1" @click="grow(-1)">Smaller</button>
  <button class="compact" :disabled="prop.size >= LARGEST_PROP_CELLS" @click="grow(1)">
    Larger
  </button>
</template>
