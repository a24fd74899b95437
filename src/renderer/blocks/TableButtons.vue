<script setup lang="ts">
/** What the table can do as a whole, such as rolling a mission. */
import type { Button } from '@shared/calls'
import ActionButton from './ActionButton.vue'

const { buttons = [] } = defineProps<{ buttons?: Button[] }>()
</script>

<template>
  <div v-if="buttons.length > 0" class="table stack">
    <p class="caption">The table</p>
    <div class="wrap">
      <ActionButton v-for="button in buttons" :key="button.label" :button class="compact" />
    </div>
  </div>
</template>

<style scoped>
.table {
  --gap: 0.25rem;
}
</style>
