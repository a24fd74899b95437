<script setup lang="ts">
/** A box whose text stores itself. If it is refused it stays, with the reason under it. */
import { useId, useTemplateRef, watchPostEffect } from 'vue'
import type { AutosaveOptions } from './autosave'
import { isStockName, namesIt, toBeNamed } from './naming'
import { useAutosave } from './use-autosave'

defineOptions({ inheritAttrs: false })
const {
  name,
  stored,
  save,
  kind = 'line',
} = defineProps<{
  /** What `useAutosave` keeps it under. */
  name: string
  stored: string | number
  save: AutosaveOptions['save']
  kind?: AutosaveOptions['kind']
}>()

const refusalId = useId()
const { text, refusal, flush, revert } = useAutosave(name, {
  kind,
  stored: () => String(stored),
  save: (typed) => save(typed),
})

const box = useTemplateRef<HTMLInputElement>('box')
// Word that it is new may come before or after the record itself.
watchPostEffect(() => {
  if (!box.value || !namesIt(name, toBeNamed.value)) return
  toBeNamed.value = undefined
  box.value.focus()
  box.value.select()
})

function onEscape(event: KeyboardEvent): void {
  if (!refusal.value) return
  event.preventDefault()
  event.stopPropagation()
  revert()
}
</script>

<template>
  <component
    :is="kind === 'prose' ? 'textarea' : 'input'"
    ref="box"
    v-bind="$attrs"
    :type="kind === 'number' ? 'number' : undefined"
    :value="text"
    dir="auto"
    :aria-invalid="refusal !== ''"
    :aria-describedby="refusal ? refusalId : undefined"
    @input="text = $event.target.value"
    @focus="isStockName(text) && box?.select()"
    @change="flush"
    @blur="flush"
    @keydown.escape="onEscape"
  />
  <small v-if="refusal" :id="refusalId" class="refusal toned" data-tone="bad" role="alert">
    {{ refusal }} Not stored: Esc gives it up.
  </small>
</template>

<style>
/* In a row of controls, the reason takes a line of its own. */
.row:has(> small.refusal) {
  flex-wrap: wrap;

  > small.refusal {
    flex-basis: 100%;
    order: 1;
  }
}
</style>
