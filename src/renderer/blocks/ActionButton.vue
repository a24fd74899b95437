<script setup lang="ts">
import { inject } from 'vue'
import type { Button } from '@shared/calls'
import GameIcon from '../ui/GameIcon.vue'
import { useKey } from '../ui/keys'
import { CANCEL, PRESS } from './controls'

const { button } = defineProps<{ button: Button }>()
const press = inject(PRESS, null)
const cancel = inject(CANCEL, undefined)

useKey(
  () => (press ? button.key : undefined),
  () => press?.(button),
  () => (button.instant ? undefined : cancel),
)
</script>

<template>
  <button
    v-if="press"
    type="button"
    :class="{ primary: button.look === 'primary', advised: button.whyNot }"
    :aria-pressed="button.look === 'chosen' || undefined"
    :aria-keyshortcuts="button.key"
    :title="button.whyNot"
    @click.stop="press(button)"
  >
    <GameIcon v-if="button.icon" :name="button.icon" />
    {{ button.label }}
    <span v-if="button.cost" class="cost">{{ button.cost }}</span>
    <kbd v-if="button.key" aria-hidden="true">{{ button.key.toUpperCase() }}</kbd>
  </button>
</template>

<style scoped>
button {
  max-width: 100%;
  overflow-wrap: anywhere;
  text-align: left;
}

.cost {
  font-size: var(--small);
  white-space: nowrap;
}

:not(.primary) > .cost {
  color: var(--ink-soft);
}

.advised:not(.primary) {
  border-color: var(--line-strong);
  border-style: dashed;
  background: none;
  color: var(--ink-soft);
}
</style>
