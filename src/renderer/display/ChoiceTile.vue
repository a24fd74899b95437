<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayChoice } from '@shared/contract/display'
import { showingOf } from '@shared/display/settings'
import { pictureAddress } from '@shared/markdown/references'
import { usePages } from '../stores/page-store'
import { useDisplay } from './display-store'

const { choice } = defineProps<{ choice: DisplayChoice }>()
const [display, pages] = [useDisplay(), usePages()]
const showing = computed(() => showingOf(choice.ref))

/** The remote would cover the page. */
function edit({ target }: MouseEvent): void {
  ;(target as Element).closest<HTMLElement>('[popover]')?.hidePopover()
  pages.open(choice.ref)
}
</script>

<template>
  <div v-if="showing" class="tile">
    <button
      :class="choice.picture ? 'pictured' : 'compact'"
      :title="choice.name"
      :aria-pressed="display.isShowing(showing)"
      @click="display.show(showing)"
    >
      <img
        v-if="choice.picture"
        :src="pictureAddress(choice.picture)"
        alt=""
        loading="lazy"
        decoding="async"
      />
      <span class="clipped">{{ choice.name }}</span>
    </button>
    <button
      v-if="choice.ref.kind === 'picture'"
      class="edit compact"
      :aria-label="`Rename or remove ${choice.name}`"
      title="Rename or remove"
      @click="edit"
    >
      …
    </button>
  </div>
</template>

<style scoped>
.tile {
  position: relative;
  display: flex;
  max-width: 100%;
}

button {
  max-width: 100%;
}

button.pictured {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.1rem;
  width: 6.6rem;
  padding: 0.2rem;
  font-size: var(--small);
}

img {
  width: 100%;
  height: 4rem;
  border-radius: 0.25rem;
  object-fit: cover;
  object-position: 50% 25%;
}

.edit {
  position: absolute;
  top: 0.3rem;
  right: 0.3rem;
}

.tile:not(:hover, :focus-within) .edit {
  opacity: 0;
}
</style>
