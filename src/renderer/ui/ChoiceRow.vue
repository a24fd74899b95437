<script setup lang="ts" generic="Value">
/** One of a few, as a row of buttons. */
defineProps<{ label: string; options: [value: Value, name: string][] }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <div class="choices" role="group" :aria-label="label">
    <button
      v-for="[value, name] in options"
      :key="name"
      type="button"
      class="compact quiet"
      :aria-pressed="value === chosen"
      @click="chosen = value"
    >
      {{ name }}
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem;
  padding: 0.1rem;
  border-radius: 0.5rem;
  background: var(--well);
}
</style>
