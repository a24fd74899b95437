<script setup lang="ts">
/** Those who are selected together, and what can be done for them all in one step. */
import { rollCall } from '@shared/words'
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'
import { useSelection } from '../stores/selection-store'

const selection = useSelection()
const group = useView('group.actions', () => ({ ids: [...selection.group] }))
</script>

<template>
  <section v-if="group" class="stack" aria-label="Selected together">
    <div class="card stack part">
      <header class="row">
        <h2 class="display grow">{{ group.members.length }} selected</h2>
        <button class="compact quiet" @click="selection.group = []">
          Clear <kbd aria-hidden="true">Esc</kbd>
        </button>
      </header>
      <p>{{ rollCall(group.members) }}</p>
      <p class="soft small">In a command they are “them”, as in “they are prone”.</p>
    </div>
    <div v-for="{ title, buttons } in group.actions" :key="title" class="stack part">
      <p class="caption">{{ title }}</p>
      <div class="wrap">
        <ActionButton v-for="button in buttons" :key="button.label" :button class="compact" />
      </div>
    </div>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.22rem;
}

p {
  overflow-wrap: anywhere;
}

.part {
  --gap: 0.25rem;
}

.wrap {
  gap: 0.25rem;
}
</style>
