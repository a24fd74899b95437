<script setup lang="ts">
/** All that is running out, as items of whatever row this stands in. */
import { useView } from '../api/use-view'
import ClockPills from '../threads/ClockPills.vue'

const where = useView('where.view')
</script>

<template>
  <span v-for="{ text, tone } in where?.timers" :key="text" class="pill clipped" :data-tone="tone">
    {{ text }}
  </span>
  <ClockPills />
</template>
