<script setup lang="ts">
import type { Option } from '@shared/actions'
import { valueOf } from '../ui/value-of'

defineProps<{ places: Option[]; where: string }>()
const emit = defineEmits<{ choose: [where: string] }>()
</script>

<template>
  <select aria-label="Where it is" :value="where" @change="emit('choose', valueOf($event))">
    <option v-for="{ value, label } in places" :key="value" :value>{{ label }}</option>
  </select>
</template>

<style scoped>
select {
  min-width: 0;
  max-width: 14rem;
}
</style>
