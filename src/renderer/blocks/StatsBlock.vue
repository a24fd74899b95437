<script setup lang="ts">
import type { BlockOf } from '@shared/blocks'
import GameIcon from '../ui/GameIcon.vue'
import StatValue from './StatValue.vue'

defineProps<{ block: BlockOf<'stats'> }>()
</script>

<template>
  <dl :class="block.look">
    <div v-for="(stat, index) in block.stats" :key="index">
      <dt :title="stat.icon && stat.label">
        <GameIcon v-if="stat.icon" :name="stat.icon" />
        <span :class="{ unseen: stat.icon }">{{ stat.label }}</span>
      </dt>
      <dd><StatValue :stat /></dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.6rem;
}

dd {
  font-weight: 700;
}

.inline {
  justify-content: space-between;

  div {
    display: flex;
    gap: 0.3rem;
  }
}

.grid {
  justify-content: space-around;
  text-align: center;

  dt {
    color: var(--ink-soft);
    font-size: var(--small);
  }

  dd {
    font: 700 1.22rem/1.25 var(--font-display);
    font-variant-numeric: lining-nums;
  }
}
</style>
