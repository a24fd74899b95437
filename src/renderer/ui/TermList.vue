<script setup lang="ts">
import type { Term } from '@shared/explained'
import { signed } from '@shared/words'

defineProps<{ terms: Term[] }>()
</script>

<template>
  <span class="terms">
    <template v-for="(term, index) in terms" :key="index">
      <span :class="{ soft: term.suppressedBy }">
        {{ term.source }}<template v-if="term.suppressedBy"> ({{ term.suppressedBy }})</template>
      </span>
      <component :is="term.suppressedBy ? 's' : 'b'">{{ signed(term.value) }}</component>
    </template>
  </span>
</template>

<style scoped>
.terms {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.05rem 1.4rem;
  text-align: left;
}

b,
s {
  text-align: right;
}
</style>
