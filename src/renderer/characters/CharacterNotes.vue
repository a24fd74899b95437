<script setup lang="ts">
/** A character's page, written in their sheet. Key it by the character. */
import PageEditor from '../page/PageEditor.vue'
import { useProse } from '../page/use-prose'

const { id, notes } = defineProps<{ id: string; notes: string }>()
const { text, refusal, flush } = useProse({ kind: 'character', id }, () => notes)
</script>

<template>
  <div class="field notes">
    <span>Notes</span>
    <PageEditor v-model="text" label="Notes" @focusout="flush" />
    <p v-if="refusal" class="toned" data-tone="bad" role="alert">{{ refusal }}</p>
  </div>
</template>

<style scoped>
.notes {
  grid-column: 1 / -1;
}
</style>
