<script setup lang="ts">
import type { Brush } from '@shared/contract/road'
import type { MapInput } from '../../canvas/input/map-input'
import { useResolver } from '../../stores/resolver-store'
import GameIcon from '../../ui/GameIcon.vue'
import { useKey } from '../../ui/keys'
import { TOOLS } from './tools'
import type { Tool } from './tools'

const { input } = defineProps<{ input: MapInput }>()
const tool = defineModel<Tool>('tool', { required: true })
const brush = defineModel<Brush | undefined>('brush', { required: true })
const emit = defineEmits<{ keyed: [] }>()

const resolver = useResolver()
const lastBrushes = new Map<Tool, Brush | undefined>()

function take(next: Tool): void {
  lastBrushes.set(tool.value, brush.value)
  tool.value = next
  brush.value = lastBrushes.get(next) ?? next.firstBrush
}

/** A tool's digit goes on through its brushes, and brings the keyboard to the map. */
function press(next: Tool): boolean {
  if (resolver.view) return false
  const ids = next.brushes.map(({ id }) => id)
  if (next !== tool.value) take(next)
  else if (brush.value) brush.value = ids[(ids.indexOf(brush.value) + 1) % ids.length]
  emit('keyed')
  return true
}

for (const [index, each] of TOOLS.entries()) useKey(`${index + 1}`, () => press(each))
useKey('escape', () => input.cancel() || (tool.value !== TOOLS[0] && take(TOOLS[0])))
</script>

<template>
  <div class="tools">
    <div class="bar" role="toolbar" aria-label="Overland tools">
      <button
        v-for="(each, index) in TOOLS"
        :key="each.id"
        class="compact quiet"
        :aria-label="each.label"
        :aria-pressed="each === tool"
        :aria-keyshortcuts="`${index + 1}`"
        :title="`${each.label} (${index + 1}). ${each.hint}`"
        @click="take(each)"
      >
        <GameIcon :name="each.icon" /> {{ each.label }}
      </button>
      <span class="grow" />
      <slot />
    </div>
    <div v-if="tool.brushes.length > 0" class="bar" role="toolbar" aria-label="Brushes">
      <button
        v-for="{ id, label, icon } in tool.brushes"
        :key="id"
        class="compact quiet"
        :aria-label="label"
        :aria-pressed="id === brush"
        :title="label"
        @click="brush = id"
      >
        <GameIcon :name="icon" />
        <template v-if="id === brush">{{ label }}</template>
      </button>
    </div>
  </div>
</template>

<style scoped>
.tools {
  grid-row: 1;
  padding: 0.1rem 0.2rem;
}

.bar {
  display: flex;
  flex-wrap: wrap;
  padding: 0.15rem;
}
</style>
