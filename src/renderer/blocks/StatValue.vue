<script setup lang="ts">
/** A value that explains itself and, if it has a field, is edited where it stands. */
import { computed, inject, nextTick, ref, useTemplateRef } from 'vue'
import type { Stat } from '@shared/blocks'
import ExplainedNumber from '../ui/ExplainedNumber.vue'
import { EDIT } from './controls'
import { shownNumber, typedValue } from './typed-value'

const { stat } = defineProps<{ stat: Stat }>()
const edit = inject(EDIT, null)
const isEditing = ref(false)
const shown = useTemplateRef<{ $el: HTMLElement }>('shown')

const isEditable = computed(() => Boolean(edit && stat.field))
const number = computed(() => String(shownNumber(stat.text)))

const vSelected = { mounted: (input: HTMLInputElement) => (input.focus(), input.select()) }

function finish(event: Event): void {
  if (!isEditing.value) return
  isEditing.value = false
  const { value } = event.target as HTMLInputElement
  if (stat.field && value !== number.value) edit?.(stat.field, typedValue(value, stat.text))
}

/** Enter keeps what was typed and Escape drops it. Either leaves the cursor on the number. */
async function leave(event: KeyboardEvent): Promise<void> {
  if (event.key === 'Enter') finish(event)
  isEditing.value = false
  await nextTick()
  shown.value?.$el.focus()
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
    class="typed"
    title="A new value, or a change such as −2"
    :aria-label="stat.label"
    :defaultValue.prop="number"
    @click.stop
    @blur="finish"
    @keydown.enter.escape.stop.prevent="leave"
  />
  <ExplainedNumber
    v-else
    ref="shown"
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
input.typed {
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
