<script setup lang="ts">
/** A few series over shared labels. Each line is named at its end, so colour is never needed. */
import { computed } from 'vue'
import type { Series } from '@shared/blocks'
import { numeral } from '@shared/words'

const { labels, series, dangerBelow } = defineProps<{
  title: string
  labels: string[]
  series: Series[]
  dangerBelow?: number
}>()

const [TOP, BOTTOM, LINE_HEIGHT] = [8, 112, 11]

const scale = computed(() => {
  const values = [0, dangerBelow ?? 0, ...series.flatMap((each) => each.values)]
  const [low, high] = [Math.min(...values), Math.max(...values, 1)]
  const rough = (high - low) / 3
  const power = 10 ** Math.max(0, Math.floor(Math.log10(rough)))
  const step = ([1, 2, 5].find((each) => each * power >= rough) ?? 10) * power
  const [least, most] = [Math.floor(low / step) * step, Math.ceil(high / step) * step]
  const ticks = Array.from(
    { length: (most - least) / step + 1 },
    (_, index) => least + index * step,
  )
  return { least, most, ticks }
})

const left = computed(() => 10 + 6 * Math.max(...scale.value.ticks.map((tick) => `${tick}`.length)))
const right = computed(() => (series.length > 1 ? 240 : 286))

const x = (index: number): number =>
  left.value + 6 + ((right.value - left.value - 6) * index) / Math.max(1, labels.length - 1)

function y(value: number): number {
  const { least, most } = scale.value
  return BOTTOM - ((BOTTOM - TOP) * (value - least)) / (most - least)
}

/** The margin holds ten Latin letters, and fewer of the wider ones of other scripts. */
function shortened(label: string): string {
  const letters = [...label]
  const room = /\p{Script=Han}/u.test(label) ? 5 : /^[ -ɏ]*$/.test(label) ? 10 : 8
  return letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : label
}

const lines = computed(() => {
  const drawn = series.map(({ label, values }, index) => ({
    name: shortened(label),
    colour: `var(--series-${(index % 6) + 1})`,
    points: values.map((value, at) => `${x(at)},${y(value)}`).join(' '),
    end: { x: x(values.length - 1), y: y(values.at(-1) ?? 0) },
    nameAt: 0,
  }))
  let free = 0
  drawn.sort((a, b) => a.end.y - b.end.y)
  for (const [index, line] of drawn.entries()) {
    const lowest = BOTTOM + 4 - (drawn.length - 1 - index) * LINE_HEIGHT
    line.nameAt = Math.max(free, Math.min(line.end.y, lowest))
    free = line.nameAt + LINE_HEIGHT
  }
  return drawn
})

const labelEvery = computed(() => {
  const widest = Math.max(1, ...labels.map(({ length }) => length))
  return Math.ceil((labels.length * (widest * 6 + 8)) / (right.value - left.value))
})

const description = computed(() =>
  series.map(({ label, values }) => `${label}: ${values.join(', ')}`).join('; '),
)
</script>

<template>
  <svg viewBox="0 0 300 132" role="img" :aria-label="`${title}. ${description}`">
    <rect
      v-if="dangerBelow !== undefined"
      class="danger"
      :x="left"
      :y="y(dangerBelow)"
      :width="right - left + 4"
      :height="BOTTOM + 3 - y(dangerBelow)"
    />
    <g v-for="tick in scale.ticks" :key="tick">
      <line :x1="left" :x2="right + 4" :y1="y(tick)" :y2="y(tick)" />
      <text :x="left - 5" :y="y(tick)" text-anchor="end">{{ numeral(tick) }}</text>
    </g>
    <template v-for="(label, index) in labels" :key="index">
      <text v-if="index % labelEvery === 0" :x="x(index)" y="125" text-anchor="middle">
        {{ label }}
      </text>
    </template>
    <g v-for="(line, index) in lines" :key="index" :style="{ color: line.colour }">
      <polyline :points="line.points" />
      <circle :cx="line.end.x" :cy="line.end.y" r="2.5" />
      <text v-if="lines.length > 1" class="name" :x="right + 8" :y="line.nameAt">
        {{ line.name }}
      </text>
    </g>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  max-width: 30rem;
  overflow: visible;
}

text {
  fill: var(--ink-soft);
  font-size: 10.5px;
  dominant-baseline: middle;
}

line {
  stroke: var(--line);
}

polyline {
  fill: none;
  stroke: currentcolor;
  stroke-linejoin: round;
  stroke-width: 2;
}

circle,
.name {
  fill: currentcolor;
}

.danger {
  fill: var(--bad-wash);
  opacity: 0.55;
}
</style>
