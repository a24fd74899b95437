<script setup lang="ts">
import { computed } from 'vue'
import type { JobKind } from '@shared/jobs'
import { jobs } from '../api/jobs'

const { kind } = defineProps<{ kind: JobKind }>()
const progress = computed(() => jobs.value.find((job) => job.kind === kind)?.progress)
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
