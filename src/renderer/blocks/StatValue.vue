<script setup lang="ts">
/** A value that explains itself and, if it has a field, is edited where it stands. */
import { computed, inject, ref } from 'vue'
import type { Stat } from '@shared/blocks'
import ExplainedNumber from '../ui/ExplainedNumber.vue'
import { EDIT } from './controls'

const { stat } = defineProps<{ stat: Stat }>()
const edit = inject(EDIT, null)
const isEditing = ref(false)

const isEditable = computed(() => Boolean(edit && stat.field))
const number = computed(() => /-?\d+(\.\d+)?/.exec(stat.text.replace('−', '-'))?.[0] ?? '0')

const vSelected = { mounted: (input: HTMLInputElement) => (input.focus(), input.select()) }

function finish(event: Event): void {
  if (!isEditing.value) return
  isEditing.value = false
  const { value } = event.target as HTMLInputElement
  if (stat.field && value !== number.value) edit?.(stat.field, value)
}

function begin(event: Event): void {
  if (!isEditable.value) return
  event.stopPropagation()
  isEditing.value = true
}
</script>

<template>
  <input
    v-if="isEditing"
    v-selected
    type="number"
    step="any"
    :aria-label="stat.label"
    :defaultValue.prop="number"
    @click.stop
    @blur="finish"
    @keydown.enter.stop="finish"
    @keydown.escape.stop="isEditing = false"
  />
  <ExplainedNumber
    v-else
    class="toned"
    :terms="stat.terms"
    :is-button="isEditable"
    :data-tone="stat.tone ?? 'plain'"
    :aria-label="isEditable ? `${stat.label} ${stat.text}, edit` : undefined"
    @click="begin"
  >
    {{ stat.text }}
  </ExplainedNumber>
</template>

<style scoped>
input[type='number'] {
  width: 3.2rem;
  min-height: 0;
  margin: -1px 0;
  padding: 0 0 0 0.2rem;
  font: 700 1rem var(--font);
}

button:hover {
  box-shadow: 0 0 0 3px var(--plain-wash);
  background: var(--plain-wash);
}
</style>
