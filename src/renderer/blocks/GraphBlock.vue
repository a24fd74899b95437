<script setup lang="ts">
import { computed, inject } from 'vue'
import type { BlockOf } from '@shared/blocks'
import { PRESS } from './controls'
import { layOut } from './graph-layout'

const { block } = defineProps<{ block: BlockOf<'graph'> }>()
const press = inject(PRESS, null)

/** The share of a column that a node fills. The rest is for the links. */
const WIDTH = 0.82

const nodes = computed(() => layOut(block.nodes))
const columns = computed(() => Math.max(0, ...nodes.value.map(({ column }) => column)) + 1)
const rows = computed(() => Math.max(0, ...nodes.value.map(({ row }) => row)) + 1)

const links = computed(() =>
  nodes.value.flatMap((to) =>
    nodes.value
      .filter(({ id }) => to.after.includes(id))
      .map((from) => {
        const [start, bend] = [from.column + WIDTH, to.column - (1 - WIDTH) / 2]
        const [y1, y2] = [from.row + 0.5, to.row + 0.5]
        return `M${start} ${y1}H${to.column - 1 + WIDTH}C${bend} ${y1} ${bend} ${y2} ${to.column} ${y2}`
      }),
  ),
)
</script>

<template>
  <div class="graph" :style="{ '--columns': columns, '--rows': rows, '--width': WIDTH }">
    <svg :viewBox="`0 0 ${columns} ${rows}`" preserveAspectRatio="none" aria-hidden="true">
      <path v-for="(d, index) in links" :key="index" :d />
    </svg>
    <component
      :is="press && node.button ? 'button' : 'span'"
      v-for="node in nodes"
      :key="node.id"
      class="node"
      :data-tone="node.tone"
      :style="{ gridArea: `${node.row + 1} / ${node.column + 1}` }"
      :title="node.button?.whyNot"
      @click="node.button && press?.(node.button)"
    >
      <b class="clipped">{{ node.label }}</b>
      <span class="clipped">{{ node.detail }}</span>
    </component>
  </div>
</template>

<style scoped>
.graph {
  position: relative;
  display: grid;
  grid-template: repeat(var(--rows), 2.8rem) / repeat(var(--columns), minmax(0, 1fr));
  align-items: center;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

path {
  fill: none;
  stroke: var(--line-strong);
  stroke-width: 1.5;
  vector-effect: non-scaling-stroke;
}

.node {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: stretch;
  gap: 0;
  width: calc(var(--width) * 100%);
  padding: 0.15rem 0.4rem;
  border: 1px solid var(--line-strong);
  border-radius: 0.4rem;
  background: var(--tone-wash);
  color: var(--tone);
  font-size: 0.82rem;
  line-height: 1.2;
  text-align: center;
}
</style>
