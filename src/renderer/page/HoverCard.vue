<script setup lang="ts">
/** Words that show a card when the pointer or the cursor rests on them. Tab goes into the card. */
import { onBeforeUnmount, ref, useTemplateRef, watchPostEffect } from 'vue'

defineProps<{ label: string }>()

const OPENS_MS = 350
/** Long enough to cross the gap to the card. */
const CLOSES_MS = 250

const anchor = useTemplateRef('anchor')
const card = useTemplateRef('card')
const isOpen = ref(false)
let timer: ReturnType<typeof setTimeout> | undefined

const source = (): HTMLElement | undefined => anchor.value?.querySelector('a, button') ?? undefined

function set(isWanted: boolean, afterMs = 0): void {
  clearTimeout(timer)
  if (afterMs > 0) timer = setTimeout(() => (isOpen.value = isWanted), afterMs)
  else isOpen.value = isWanted
}

function onFocus({ target }: FocusEvent): void {
  if ((target as Element).matches(':focus-visible')) set(true, OPENS_MS)
}

function onEscape(event: KeyboardEvent): void {
  if (!isOpen.value) return
  event.preventDefault()
  source()?.focus()
  set(false)
}

watchPostEffect(() => card.value?.showPopover({ source: source() }))
onBeforeUnmount(() => clearTimeout(timer))
</script>

<template>
  <span
    ref="anchor"
    @pointerenter="set(true, OPENS_MS)"
    @pointerleave="set(false, CLOSES_MS)"
    @focusin="onFocus"
    @focusout="set(false, CLOSES_MS)"
    @keydown.escape="onEscape"
  >
    <slot :show="() => set(true)" :hide="() => set(false)" />
    <Teleport v-if="isOpen" to="body">
      <div
        ref="card"
        class="hover-card stack"
        popover="manual"
        role="dialog"
        :aria-label="label"
        @pointerenter="set(true)"
        @pointerleave="set(false, CLOSES_MS)"
        @focusin="set(true)"
        @focusout="set(false, CLOSES_MS)"
        @keydown.escape="onEscape"
        @click="($event.target as Element).closest('button, a') && set(false, 1)"
      >
        <slot name="card" />
      </div>
    </Teleport>
  </span>
</template>

<style scoped>
.hover-card {
  inset: auto;
  width: 22rem;
  max-height: min(32rem, 90vh);
  margin: 0.3rem;
  padding: 0.6rem 0.75rem 0.7rem;
  overflow: hidden auto;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--raised);
  box-shadow: var(--shadow);
  color: var(--ink);
  position-area: bottom span-left;
  position-try-fallbacks: flip-block, flip-inline, left;

  > :deep(*) {
    flex-shrink: 0;
  }
}
</style>
