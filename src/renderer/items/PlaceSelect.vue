<script setup lang="ts">
import type { Option } from '@shared/actions'

defineProps<{ places: Option[]; where: string }>()
const emit = defineEmits<{ choose: [where: string] }>()
</script>

<template>
  <select
    aria-label="Where it is"
    :value="where"
    @change="emit('choose', ($event.target as HTMLSelectElement).value)"
  >
    <option v-for="{ value, label } in places" :key="value" :value>{{ label }}</option>
  </select>
</template>

<style scoped>
select {
  min-width: 0;
  max-width: 14rem;
}
</style>
