<script setup lang="ts" generic="Value extends string">
/** One of a few, as buttons. */
defineProps<{ label: string; options: Partial<Record<Value, string>> }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <div class="wrap" role="group" :aria-label="label">
    <button
      v-for="(name, value) in options"
      :key="value"
      type="button"
      class="compact"
      :aria-pressed="value === chosen"
      @click="chosen = value as Value"
    >
      {{ name }}
    </button>
  </div>
</template>
