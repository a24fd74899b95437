<script setup lang="ts">
/** Says how the player display stands, and opens its controls. */
import { computed, defineAsyncComponent, ref, useId, useTemplateRef } from 'vue'
import { onMenu } from '../api/bridge'
import { useKey } from '../ui/keys'
import { useDisplay } from './display-store'

const DisplayControls = defineAsyncComponent(() => import('./DisplayControls.vue'))

const display = useDisplay()
const [id, button] = [useId(), useTemplateRef('button')]
const showsControls = ref(false)

const state = computed(() => {
  const { state: window, isBlack, isFrozen, trouble } = display.status ?? {}
  if (!display.isOpen) return { mark: '○', word: 'Players', says: 'closed', tone: 'faint' }
  if (window === 'unplugged') return { mark: '✕', word: 'No TV', says: 'unplugged', tone: 'bad' }
  if (isBlack || trouble) return { mark: '■', word: 'Black', says: 'black', tone: 'bad' }
  if (isFrozen) return { mark: '❚❚', word: 'Frozen', says: 'frozen', tone: 'warn' }
  return { mark: '●', word: 'Players', says: 'showing', tone: 'good' }
})

onMenu('display', () => {
  button.value?.focus()
  button.value?.click()
})
useKey('b', () => display.isOpen && display.set({ isBlack: !display.status?.isBlack }))
useKey('f', () => display.isOpen && display.set({ isFrozen: !display.status?.isFrozen }))
useKey('j', () => display.mapBehind !== null && display.show(display.mapBehind))
</script>

<template>
  <button
    ref="button"
    class="opener"
    :popovertarget="id"
    :data-tone="state.tone"
    :aria-label="`Players’ display: ${state.says}`"
    title="The player display (Ctrl D)"
  >
    <img v-if="display.thumbnail" :src="display.thumbnail" alt="" />
    <span v-if="!display.thumbnail || state.tone !== 'good'" class="state">
      <span class="toned small" aria-hidden="true">{{ state.mark }}</span> {{ state.word }}
    </span>
  </button>
  <div
    :id
    class="controls card"
    popover
    role="group"
    aria-label="Player display"
    @toggle="showsControls = $event.newState === 'open'"
  >
    <DisplayControls v-if="showsControls && display.status" :status="display.status" />
  </div>
</template>

<style scoped>
.opener {
  width: 6.3rem;
  padding-inline: 0;

  &:is([data-tone='bad'], [data-tone='warn']) {
    background: var(--tone-wash);
  }
}

/* While the display is open, the button is a picture of it. */
.opener:has(img) {
  display: grid;
  height: 3.05rem;
  padding: 0;
  overflow: clip;
  background: #000;

  > * {
    grid-area: 1 / 1;
  }

  img {
    width: calc(6.3rem - 2px);
    height: calc(3.05rem - 2px);
    object-fit: contain;
  }

  .state {
    place-self: center;
    padding: 0 0.4rem;
    border-radius: 0.3rem;
    background: var(--raised);
  }
}

.controls {
  position-area: block-end span-inline-start;
  width: min(54rem, 100vw - 14rem);
  max-height: calc(100vh - 4.2rem);
  margin: 0.4rem 0;
  padding: 0.8rem;
  border-color: var(--line-strong);
  box-shadow: var(--shadow);
  color: inherit;
  white-space: normal;
}
</style>
