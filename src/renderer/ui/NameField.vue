<script setup lang="ts">
/** A name that reads as the heading of its form, and can be typed over. */
import type { FieldValue, FieldView } from '@shared/fields'
import FieldControl from './FieldControl.vue'

defineProps<{
  owner: string
  field: FieldView
  save: (key: string, value: FieldValue) => Promise<unknown>
}>()
</script>

<template>
  <FieldControl class="name-field grow" :owner :field :save />
</template>

<style scoped>
.name-field :deep(span.clipped) {
  position: absolute;
  clip-path: inset(50%);
}

.name-field.grow :deep(input) {
  font: 700 var(--name-size, 1.4rem) / 1.2 var(--font-display);
  text-overflow: ellipsis;
}

.name-field.grow :deep(input:not(:hover, :focus)) {
  border-color: transparent;
  background: none;
}
</style>
