<script setup lang="ts">
/** A line of the log, as loud as it is weighty. The mark says so without colour. */
import type { Weight } from '@shared/log'
import GameIcon from './GameIcon.vue'

defineProps<{ weight?: Weight }>()
</script>

<template>
  <strong v-if="weight" :data-weight="weight"
    ><GameIcon :name="weight === 'grave' ? 'death-skull' : 'crossed-bones'" /><slot
  /></strong>
  <slot v-else />
</template>

<style scoped>
strong {
  color: var(--bad);
  font-size: max(1em, 1rem);
  font-weight: 700;

  :deep(b) {
    color: inherit;
  }

  svg {
    margin-right: 0.3em;
  }
}

[data-weight='grave'] {
  padding: 0.08em 0.35em;
  border-radius: 0.25rem;
  background: var(--foes);
  box-decoration-break: clone;
  color: #fff;
}
</style>
