<script setup lang="ts">
/** A number that shows its terms on hover and on focus. As a button, it can also be pressed. */
import { computed, ref, useId, useTemplateRef, watchPostEffect } from 'vue'
import type { Term } from '@shared/explained'
import TermList from './TermList.vue'

const { terms = [], isButton } = defineProps<{ terms?: Term[]; isButton?: boolean }>()

const isAttended = ref(false)
const hasTerms = computed(() => terms.length > 0)
const tipId = useId()
const number = useTemplateRef<HTMLElement>('number')
const tip = useTemplateRef('tip')

watchPostEffect(() => tip.value?.showPopover({ source: number.value ?? undefined }))
</script>

<template>
  <component
    :is="isButton ? 'button' : 'span'"
    ref="number"
    :class="{ bare: isButton, explained: hasTerms }"
    :type="isButton ? 'button' : undefined"
    :tabindex="hasTerms ? 0 : undefined"
    :aria-describedby="hasTerms && isAttended ? tipId : undefined"
    @pointerenter="isAttended = true"
    @pointerleave="isAttended = false"
    @focus="isAttended = true"
    @blur="isAttended = false"
  >
    <slot />
    <span v-if="hasTerms && isAttended" :id="tipId" ref="tip" popover="manual" role="tooltip">
      <TermList :terms />
    </span>
  </component>
</template>

<style scoped>
.explained {
  text-decoration: underline dotted var(--ink-soft);
  text-underline-offset: 0.22em;
}

span.explained {
  cursor: help;
}

[role='tooltip'] {
  inset: auto;
  width: max-content;
  max-width: 20rem;
  margin: 0.35rem;
  padding: 0.45rem 0.7rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--raised);
  box-shadow: var(--shadow);
  color: var(--ink);
  font: 400 0.93rem/1.35 var(--font);
  white-space: normal;
  pointer-events: none;
  position-area: bottom;
  position-try-fallbacks: flip-block;
}
</style>
