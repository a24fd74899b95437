<script setup lang="ts">
import type { Share } from '@shared/contract/forecast'
import { percent } from '@shared/words'

defineProps<{ shares: (Share & { name: string })[] }>()

const across = (chance: number): string => `${chance * 100}%`
</script>

<template>
  <ul class="shares">
    <li v-for="({ name, chance, low, high }, index) in shares" :key="index">
      <span class="clipped" :title="name">{{ name }}</span>
      <span class="track" :title="`Between ${percent(low)} and ${percent(high)}`">
        <span class="bar" :style="{ width: across(chance) }" />
        <span class="error" :style="{ left: across(low), width: across(high - low) }" />
      </span>
      <b>{{ percent(chance) }}</b>
    </li>
  </ul>
</template>

<style scoped>
.shares {
  display: grid;
  grid-template-columns: fit-content(45%) 1fr 2.9rem;
  gap: 0.15rem 0.5rem;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}

b {
  text-align: right;
}

.track {
  position: relative;
  display: flex;
  height: 0.7rem;
  border-radius: 2px;
  background: var(--plain-wash);
}

.bar {
  border-radius: 2px;
  background: var(--series-2);
  opacity: 0.8;
}

.error {
  position: absolute;
  inset-block: 0;
  border-inline: 1px solid var(--ink);
  background: linear-gradient(var(--ink) 0 0) center / 100% 1px no-repeat;
}
</style>
