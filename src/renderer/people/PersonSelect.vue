<script setup lang="ts">
import { useView } from '../api/use-view'
import { valueOf } from '../ui/value-of'

defineProps<{ label: string; chosen?: string }>()
const emit = defineEmits<{ choose: [id: string | null] }>()
const people = useView('person.list')
</script>

<template>
  <select
    v-if="people?.length"
    :aria-label="label"
    :value="chosen ?? ''"
    @change="emit('choose', valueOf($event) || null)"
  >
    <option value="">Nobody in particular</option>
    <option v-for="{ id, name } in people" :key="id" :value="id">{{ name }}</option>
  </select>
</template>
