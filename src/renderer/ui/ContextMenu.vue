<script setup lang="ts">
/** What can be done with whatever was right-clicked. A submenu takes the menu's place. */
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef } from 'vue'
import type { Menu, MenuItem } from './menu'

const EDGE_PIXELS = 8

const { menu } = defineProps<{ menu: Menu }>()
const emit = defineEmits<{ close: [] }>()
const root = useTemplateRef('root')
const opened = shallowRef<MenuItem>()
const place = ref(menu.at)

const sections = computed(() => {
  const { label = '', items } = opened.value ?? {}
  return items ? [{ title: label, items }] : menu.sections.filter(({ items }) => items.length > 0)
})

const buttons = (): HTMLElement[] => [...(root.value?.querySelectorAll('button') ?? [])]

/** Keeps it within the window, with the cursor on the item of that name, or else the first. */
async function settle(label?: string): Promise<void> {
  await nextTick()
  const { offsetWidth = 0, offsetHeight = 0 } = root.value ?? {}
  place.value = {
    x: Math.min(menu.at.x, window.innerWidth - offsetWidth - EDGE_PIXELS),
    y: Math.min(menu.at.y, window.innerHeight - offsetHeight - EDGE_PIXELS),
  }
  const wanted = buttons().find(({ dataset }) => dataset.label === label)
  ;(wanted ?? buttons()[0])?.focus()
}

function choose(item: MenuItem): void {
  if (item.items) {
    opened.value = item
    return void settle(item.items[0]?.label)
  }
  root.value?.hidePopover()
  item.run?.()
}

function goBack(): void {
  void settle(opened.value?.label)
  opened.value = undefined
}

function onKey(event: KeyboardEvent): void {
  const { key } = event
  const all = buttons()
  const at = all.findIndex((button) => button === document.activeElement)
  const next = { ArrowDown: (at + 1) % all.length, ArrowUp: at - 1, Home: 0, End: -1 }[key]
  if (next !== undefined) all.at(next)?.focus()
  else if (key === 'ArrowLeft' && opened.value) goBack()
  else if (key === 'ArrowRight' && all[at]?.ariaHasPopup) all[at].click()
  else if (key === 'Tab') root.value?.hidePopover()
  else return
  event.preventDefault()
}

onMounted(() => {
  root.value?.showPopover()
  void settle()
})
</script>

<template>
  <div
    ref="root"
    class="menu card"
    popover
    role="menu"
    :aria-label="sections[0]?.title"
    :style="{ left: `${place.x}px`, top: `${place.y}px` }"
    @toggle="$event.newState === 'closed' && emit('close')"
    @keydown.stop="onKey"
    @contextmenu.prevent
  >
    <button v-if="opened" class="compact quiet" role="menuitem" data-label="" @click="goBack">
      ‹ Back
    </button>
    <div v-for="{ title, items } in sections" :key="title" role="group" :aria-label="title">
      <p class="caption clipped" aria-hidden="true">{{ title }}</p>
      <button
        v-for="item in items"
        :key="item.label"
        class="compact quiet"
        :class="{ advised: item.whyNot }"
        role="menuitem"
        :data-label="item.label"
        :aria-haspopup="item.items && 'menu'"
        :title="item.whyNot"
        @pointermove="($event.currentTarget as HTMLElement).focus({ focusVisible: false })"
        @click="choose(item)"
      >
        <span class="grow clipped">{{ item.label }}</span>
        <span class="note soft small clipped" :aria-hidden="!!item.items">{{
          item.items ? '›' : item.note
        }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.menu {
  inset: auto;
  width: 15.5rem;
  max-height: calc(100vh - 1.2rem);
  margin: 0;
  padding: 0.25rem;
  box-shadow: var(--shadow);
  color: inherit;
}

[role='group'] + [role='group'] {
  margin-top: 0.2rem;
  border-top: 1px solid var(--line);
}

.note {
  max-width: 60%;
}

.caption {
  padding: 0.3rem 0.55rem 0.1rem;
}

.menu button.quiet[role] {
  display: flex;
  justify-content: start;
  width: 100%;
  outline-offset: -2px;
  color: var(--ink);
  text-align: start;

  &.advised {
    color: var(--ink-soft);
    font-style: italic;
  }

  &:focus {
    background: var(--accent-wash);
  }
}
</style>
