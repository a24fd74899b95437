<script setup lang="ts">
/** A button that opens a column of buttons, and shuts it when one is pressed. */
import { useId, useTemplateRef } from 'vue'
import { focusByArrows } from './arrow-focus'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string }>()
const [id, opener, menu] = [useId(), useTemplateRef('opener'), useTemplateRef('menu')]

function onToggle({ newState }: ToggleEvent): void {
  const find = (selector: string) => menu.value?.querySelector<HTMLElement>(selector)
  if (newState === 'open') (find('[aria-pressed=true]') ?? find('button'))?.focus()
}

defineExpose({ toggle: () => opener.value?.click() })
</script>

<template>
  <button ref="opener" v-bind="$attrs" :popovertarget="id"><slot name="opener" /> ▾</button>
  <div
    :id
    ref="menu"
    class="menu card"
    popover
    role="group"
    :aria-label="label"
    @toggle="onToggle"
    @keydown="focusByArrows"
    @click="menu?.hidePopover()"
  >
    <slot />
  </div>
</template>

<style scoped>
.menu:popover-open {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  position-area: var(--menu-area, block-end span-inline-start);
  position-try-fallbacks: flip-block;
  width: 16rem;
  max-height: 60vh;
  margin: 0.4rem 0;
  padding: 0.3rem;
  box-shadow: var(--shadow);
  color: inherit;
}

.menu :deep(button) {
  justify-content: start;
}
</style>
