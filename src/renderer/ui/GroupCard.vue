<script setup lang="ts">
/** The fields of a form that share a heading. */
defineProps<{ heading: string }>()
</script>

<template>
  <div class="card stack" role="group" :aria-label="heading">
    <h3 class="caption">{{ heading }}</h3>
    <slot />
  </div>
</template>
