<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Progress } from '@shared/imports'
import { onNotice } from '../api/bridge'

const progress = shallowRef<Progress>()
onNotice('exchanging', (latest) => (progress.value = latest))
</script>

<template>
  <label class="row soft">
    <progress :value="progress?.share || undefined" />
    <span class="clipped">{{ progress?.doing ?? 'Working' }}…</span>
  </label>
</template>

<style scoped>
/* A quick job is over before this shows. */
label {
  animation: appear 0s 0.2s backwards;
}

progress {
  accent-color: var(--accent);
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
