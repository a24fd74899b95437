<script setup lang="ts">
/** Draws whatever a ruleset describes, on screen and on paper alike. */
import type { Block } from '@shared/blocks'
import { leftToRight } from '@shared/words'
import ColumnChart from '../ui/ColumnChart.vue'
import LineChart from '../ui/LineChart.vue'
import ActionButton from './ActionButton.vue'
import BodyBlock from './BodyBlock.vue'
import GaugesBlock from './GaugesBlock.vue'
import GraphBlock from './GraphBlock.vue'
import ListBlock from './ListBlock.vue'
import SlotsBlock from './SlotsBlock.vue'
import StatsBlock from './StatsBlock.vue'
import StatValue from './StatValue.vue'

defineProps<{ blocks: Block[] }>()
</script>

<template>
  <div v-for="(block, index) in blocks" :key="index" class="block" :data-block="block.kind">
    <p v-if="block.title" class="caption">{{ block.title }}</p>
    <StatsBlock v-if="block.kind === 'stats'" :block />
    <GaugesBlock v-else-if="block.kind === 'gauges'" :block />
    <SlotsBlock v-else-if="block.kind === 'slots'" :block />
    <ListBlock v-else-if="block.kind === 'list'" :block />
    <BodyBlock v-else-if="block.kind === 'body'" :block />
    <GraphBlock v-else-if="block.kind === 'graph'" :block />
    <ColumnChart
      v-else-if="block.kind === 'chances'"
      :title="block.title ?? 'Chances'"
      :columns="block.columns"
    />
    <LineChart
      v-else-if="block.kind === 'chart'"
      :title="block.title ?? 'Chart'"
      :labels="block.labels"
      :series="block.series"
      :danger-below="block.dangerBelow"
    />
    <p v-else-if="block.kind === 'text'" class="text toned" :data-tone="block.tone ?? 'plain'">
      {{ leftToRight(block.text) }}
    </p>
    <template v-else-if="block.kind === 'lines'">
      <p v-for="(line, at) in block.lines" :key="at" class="line">
        <b>{{ line.label }}</b> <StatValue :stat="line" />
      </p>
    </template>
    <div v-else-if="block.kind === 'buttons'" class="wrap">
      <ActionButton v-for="(button, at) in block.buttons" :key="at" :button class="compact" />
    </div>
    <table v-else class="ruled">
      <thead v-if="block.columns.some(Boolean)">
        <tr>
          <component :is="column ? 'th' : 'td'" v-for="(column, at) in block.columns" :key="at">
            {{ column }}
          </component>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, at) in block.rows" :key="at">
          <td v-for="(text, column) in row" :key="column">{{ text }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.block {
  min-width: 0;
}

.caption {
  margin-bottom: 0.2rem;
}

.text {
  white-space: pre-line;
}

.line,
table {
  font-size: 0.93rem;
}
</style>
