<script setup lang="ts">
import type { Badge } from '@shared/blocks'
import ExplainedNumber from '../ui/ExplainedNumber.vue'

defineProps<{ badges: Badge[] }>()
</script>

<template>
  <ExplainedNumber
    v-for="(badge, index) in badges"
    :key="index"
    class="pill"
    :data-tone="badge.tone"
    :terms="badge.terms"
  >
    {{ badge.text }}
  </ExplainedNumber>
</template>

<style scoped>
span.pill {
  text-decoration: none;
}
</style>
