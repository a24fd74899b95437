<script setup lang="ts">
import { send } from '../api/bridge'
import ShowButton from '../display/ShowButton.vue'
import { usePrinting, usePrintTarget } from '../printing/printing-store'

const { id } = defineProps<{ id: string }>()
const printing = usePrinting()
usePrintTarget(() => ({ kind: 'handouts', ids: [id] }))
</script>

<template>
  <span class="wrap">
    <ShowButton class="compact" :showing="{ kind: 'handout', id }">Show</ShowButton>
    <button
      class="compact"
      title="Note in the log that they have it"
      @click="send('handout.give', { id })"
    >
      Give
    </button>
    <button class="compact" @click="printing.open('handouts', [id])">Print…</button>
  </span>
</template>
