<script setup lang="ts">
import { computed } from 'vue'
import type { Chance } from '@shared/actions'
import { percent } from '@shared/words'

const { chances } = defineProps<{ chances: Chance[] }>()

const isGoodLast = computed(() => chances.at(-1)?.tone === 'good' || chances[0]?.tone === 'bad')
const bestFirst = computed(() => (isGoodLast.value ? chances.toReversed() : chances))
</script>

<template>
  <ul class="odds" aria-label="Chances">
    <li
      v-for="{ label, tone, chance } in bestFirst"
      :key="label"
      :data-tone="tone"
      :style="{ flexGrow: chance * 100 }"
    >
      {{ label }} {{ percent(chance) }}
    </li>
  </ul>
</template>

<style scoped>
.odds {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  overflow: hidden;
  border-radius: 0.35rem;
}

li {
  flex-basis: 0;
  min-width: max-content;
  padding: 0.15rem 0.3rem;
  background: var(--tone-wash);
  font-size: 0.8rem;
  text-align: center;
}
</style>
