<script setup lang="ts">
import { usePlays } from '../page/use-plays'

defineProps<{ id: string }>()
const plays = usePlays()
</script>

<template>
  <button class="compact" @click="plays.table({ kind: 'random-table', id }, { table: 0 })">
    Roll
  </button>
</template>
