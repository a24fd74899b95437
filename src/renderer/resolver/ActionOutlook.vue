<script setup lang="ts">
/** What is at stake. It takes every fall of the dice to find, so the dice box does not wait for it. */
import type { ActionCall } from '@shared/calls'
import { leftToRight } from '@shared/words'
import { useView } from '../api/use-view'

const { call } = defineProps<{ call: ActionCall }>()
const lines = useView('action.outlook', () => ({ call }))
</script>

<template>
  <div class="outlook soft small">
    <p v-for="line in lines" :key="line">{{ leftToRight(line) }}</p>
  </div>
</template>

<style scoped>
/* Room for a line for each side, so that the buttons do not jump when they come. */
.outlook {
  flex: none;
  min-height: 2lh;
}
</style>
