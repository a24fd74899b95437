<script setup lang="ts">
import type { CalendarDate } from '@shared/road/calendar'
import { capitalised } from '@shared/words'

const date = defineModel<CalendarDate>({ required: true })
defineProps<{ label: string; months: { name: string }[]; monthWord: string }>()
</script>

<template>
  <div class="field" role="group" :aria-label="label">
    <span>{{ label }}</span>
    <div class="row">
      <input v-model="date.day" type="number" min="1" required aria-label="Day" />
      <select v-model="date.month" class="grow" :aria-label="capitalised(monthWord)">
        <option v-for="({ name }, index) in months" :key="index" :value="index">{{ name }}</option>
      </select>
      <input v-model="date.year" type="number" required aria-label="Year" />
    </div>
  </div>
</template>

<style scoped>
input {
  width: 5.5rem;
}
</style>
