<script setup lang="ts">
import { usePlays } from './use-plays'

defineProps<{ id: string }>()
const plays = usePlays()
</script>

<template>
  <span class="wrap">
    <button class="compact" @click="plays.item(id, 'give')">Give…</button>
    <button class="compact" @click="plays.item(id, 'take')">Take away…</button>
  </span>
</template>
