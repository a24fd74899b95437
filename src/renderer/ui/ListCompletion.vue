<script setup lang="ts">
/** Wraps a box that holds a list, and completes the entry at the cursor. Down shows all there are. */
import { computed, ref, shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import type { ListEntry } from '@shared/actions'
import { completions, entryBefore } from './list-entry'

const { entries } = defineProps<{ entries?: ListEntry[] }>()
const list = useTemplateRef('list')
const box = shallowRef<HTMLInputElement>()
/** Null while the list is shut. */
const typed = ref<string | null>(null)
/** Until an arrow picks one, Enter keeps what was typed: a list may hold things of the GM's own. */
const at = ref(-1)

const offered = computed(() =>
  typed.value === null ? [] : completions(typed.value, entries ?? []),
)

watchPostEffect(() => {
  list.value?.showPopover({ source: box.value })
  list.value?.children[at.value]?.scrollIntoView({ block: 'nearest' })
  if (!box.value) return
  box.value.ariaAutoComplete = 'list'
  box.value.ariaActiveDescendantElement = list.value?.children[at.value] ?? null
})

function open({ target }: Event, { evenIfBlank = false } = {}): void {
  if (!entries) return
  const { value, selectionStart } = (box.value = target as HTMLInputElement)
  const entry = entryBefore(value.slice(0, selectionStart ?? undefined))
  typed.value = entry || evenIfBlank ? entry : null
  at.value = -1
}

function accept(entry: string): void {
  const end = box.value?.selectionStart ?? 0
  box.value?.setRangeText(entry, end - (typed.value?.length ?? 0), end, 'end')
  box.value?.dispatchEvent(new Event('input', { bubbles: true }))
}

function onKey(event: KeyboardEvent): void {
  const { key, shiftKey } = event
  if (key === 'ArrowDown' && offered.value.length === 0) open(event, { evenIfBlank: true })
  const { length } = offered.value
  if (length === 0) return
  const chosen = offered.value[key === 'Tab' && !shiftKey ? Math.max(0, at.value) : at.value]
  if (key === 'ArrowDown') at.value = Math.min(length - 1, at.value + 1)
  else if (key === 'ArrowUp') at.value = Math.max(-1, at.value - 1)
  else if (key === 'Escape') typed.value = null
  else if (chosen && (key === 'Enter' || key === 'Tab')) accept(chosen)
  else return void (/^(Enter|Arrow|Home|End)/.test(key) && (typed.value = null))
  event.preventDefault()
  event.stopPropagation()
}
</script>

<template>
  <span
    class="completing"
    @input="open"
    @keydown.capture="onKey"
    @focusout="typed = null"
    @click="typed = null"
  >
    <slot />
    <ul
      v-if="offered.length > 0"
      ref="list"
      class="card"
      popover="manual"
      role="listbox"
      aria-label="Completions"
    >
      <li
        v-for="(entry, index) in offered"
        :key="entry"
        class="row"
        role="option"
        :aria-selected="index === at"
        @mousedown.prevent
        @click.prevent="accept(entry)"
      >
        <bdi class="grow">{{ entry }}</bdi>
        <kbd v-if="index === Math.max(0, at)" aria-hidden="true">Tab</kbd>
      </li>
    </ul>
  </span>
</template>

<style scoped>
.completing {
  display: contents;
}

ul.card {
  position-area: bottom span-right;
  position-try-fallbacks: flip-block;
  min-width: anchor-size(width);
  max-height: 15rem;
  margin: 0.15rem 0;
  padding: 0.15rem;
  border-color: var(--line-strong);
  box-shadow: var(--shadow);
  color: var(--ink);
  font-size: 1rem;
}

li {
  padding: 0.15rem 0.45rem;
  border-radius: 0.3rem;
  cursor: pointer;

  &:hover,
  &[aria-selected='true'] {
    background: var(--accent-wash);
  }
}
</style>
