<script setup lang="ts">
import { computed } from 'vue'
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'
import { carried } from '../blocks/controls'
import { useLibrary } from '../stores/library-store'

const { kind, id } = defineProps<{ kind: string; id: string }>()
const library = useLibrary()
const form = useView('content.form', () => ({ subject: { kind, id } }))

// An item's page has its own button for giving, which leads those of its form.
const buttons = computed(() => form.value?.buttons.slice(kind === 'item' ? 1 : 0))

const numbers = computed(() =>
  form.value?.derived
    .flatMap(({ label, text }) => (text ? `${label} ${text}`.trim() : []))
    .join(' · '),
)
</script>

<template>
  <div v-if="form" class="stack">
    <p
      v-if="numbers"
      class="soft"
      :draggable="form.buttons.length > 0"
      @dragstart="carried.call = form.buttons[0]?.call ?? null"
      @dragend="carried.call = null"
    >
      {{ numbers }}
    </p>
    <span class="wrap">
      <ActionButton v-for="button in buttons" :key="button.label" :button class="compact" />
      <button class="compact quiet" @click="library.open(kind, id)">Open its form</button>
    </span>
  </div>
</template>
