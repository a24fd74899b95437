<script setup lang="ts">
/** Picks one of many by typing a little of its name. */
import { computed, ref, useId, useTemplateRef, watch, watchPostEffect } from 'vue'
import type { Option } from '@shared/actions'
import { folded, leftToRight } from '@shared/words'
import { matching } from './fuzzy'

const { options, chosen, isAdding } = defineProps<{
  label: string
  options: Option[]
  chosen?: string
  /** It adds to a list, and so needs no choice to be at rest. */
  isAdding?: boolean
}>()
const emit = defineEmits<{ choose: [value: string] }>()

const MOST_SHOWN = 100

const query = ref('')
const isBrowsing = ref(false)
const at = ref(0)
const listId = useId()
const list = useTemplateRef('list')

const current = computed(() => options.find(({ value }) => value === chosen))
/** What the rules advise against comes last, unless it is named in full. */
const matches = computed(() => {
  const typed = folded(query.value)
  const rank = ({ label, whyNot }: Option): number => (whyNot && folded(label) !== typed ? 1 : 0)
  const all = matching(query.value, options, ({ label, hint }) => [label, hint])
  return typed ? all.toSorted((a, b) => rank(a) - rank(b)) : all
})
const found = computed(() => matches.value.slice(0, MOST_SHOWN))
const hasLongHint = computed(() => (current.value?.hint?.length ?? 0) > 14)
const atRest = computed(() => {
  const { label, hint } = current.value ?? {}
  return hint && !hasLongHint.value ? leftToRight(`${label} (${hint})`) : label
})
const isOpen = computed(
  () => isBrowsing.value || query.value !== '' || !(current.value || isAdding),
)

watch(query, () => (at.value = 0))
watchPostEffect(() => list.value?.children[at.value]?.scrollIntoView({ block: 'nearest' }))

function step(by: number): void {
  if (isOpen.value) at.value = Math.max(0, Math.min(found.value.length - 1, at.value + by))
  isBrowsing.value = true
}

function close(): void {
  query.value = ''
  isBrowsing.value = false
}

function choose(option?: Option): void {
  if (!option) return
  close()
  emit('choose', option.value)
}

/** Escape shuts the list first, and only then drops the action. */
function onEscape(event: KeyboardEvent): void {
  if (query.value !== '' || isBrowsing.value) event.preventDefault()
  close()
}

function onEnter(event: KeyboardEvent): void {
  if (!isOpen.value) return
  event.preventDefault()
  event.stopPropagation()
  choose(found.value[at.value])
}
</script>

<template>
  <div class="select stack">
    <input
      v-model="query"
      role="combobox"
      :class="{ settled: current }"
      :aria-label="label"
      :aria-expanded="isOpen && found.length > 0"
      :aria-controls="listId"
      :aria-activedescendant="isOpen && found[at] ? `${listId}-${at}` : undefined"
      :placeholder="atRest ?? (isAdding ? label : 'Type to search')"
      @click="isBrowsing = true"
      @blur="close"
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.enter="onEnter"
      @keydown.escape="onEscape"
    />
    <ul
      v-if="isOpen && found.length > 0"
      :id="listId"
      ref="list"
      class="scrolls"
      role="listbox"
      tabindex="-1"
      :aria-label="label"
    >
      <li
        v-for="(option, index) in found"
        :id="`${listId}-${index}`"
        :key="option.value"
        role="option"
        :aria-selected="index === at"
        @mousedown.prevent
        @click="choose(option)"
      >
        <bdi>{{ option.label }}</bdi>{{ ' ' }}
        <span class="soft small">{{ option.whyNot ?? option.hint }}</span>
      </li>
    </ul>
    <p v-else-if="isOpen" class="soft small">Nothing matches.</p>
    <p v-else-if="hasLongHint" class="soft small">{{ current?.hint }}</p>
    <p v-if="isOpen && matches.length > MOST_SHOWN" class="soft small">
      The first {{ MOST_SHOWN }} of {{ matches.length }}. Type to find the others.
    </p>
  </div>
</template>

<style scoped>
.select {
  --gap: 0.2rem;
}

.settled:not(:focus)::placeholder {
  color: var(--ink);
  font-style: normal;
}

input {
  text-overflow: ellipsis;
}

ul {
  max-height: 13rem;
  border: 1px solid var(--line);
  border-radius: 0.45rem;
}

li {
  padding: 0.2rem 0.55rem;
  cursor: pointer;

  &:hover,
  &[aria-selected='true'] {
    background: var(--accent-wash);
  }

  &[aria-selected='true'] {
    box-shadow: inset 3px 0 var(--accent-line);
  }
}
</style>
