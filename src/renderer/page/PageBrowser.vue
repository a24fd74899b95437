<script setup lang="ts">
/** Whichever page a trail has reached, under Back, Forward and Edit. The slots add to that bar. */
import { useTemplateRef } from 'vue'
import { useView } from '../api/use-view'
import type { PageTrail } from '../stores/page-trail'
import { keyOf } from './page-kind'
import PageSheet from './PageSheet.vue'

const { trail } = defineProps<{ trail: PageTrail }>()

const toggle = useTemplateRef('toggle')
const page = useView('page.view', () => (trail.current ? { ref: trail.current.ref } : null))

function edit(isEditing: boolean): void {
  if (trail.current) trail.open(trail.current.ref, { isEditing })
}

/** The cursor leaves first, which stores the title or the text that it was in. */
function finish(event: KeyboardEvent): void {
  if (!trail.isEditing || event.defaultPrevented) return
  event.preventDefault()
  toggle.value?.focus()
  edit(false)
}

/** A mouse's own Back and Forward buttons. */
function onMouseUp({ button }: MouseEvent): void {
  if (button === 3 || button === 4) trail.step(button === 3 ? -1 : 1)
}
</script>

<template>
  <div class="browser stack" @keydown.escape="finish" @mouseup="onMouseUp">
    <div class="bar row">
      <button
        class="compact quiet arrow"
        aria-label="Back"
        title="Back (Alt ←)"
        :disabled="!trail.canGoBack"
        @click="trail.step(-1)"
      >
        ←
      </button>
      <button
        class="compact quiet arrow"
        aria-label="Forward"
        title="Forward (Alt →)"
        :disabled="!trail.canGoForward"
        @click="trail.step(1)"
      >
        →
      </button>
      <span class="caption grow clipped">{{ page?.noun }}</span>
      <button
        v-if="page?.canWrite"
        ref="toggle"
        class="compact quiet"
        @click="edit(!trail.isEditing)"
      >
        <template v-if="trail.isEditing">Done <kbd aria-hidden="true">Esc</kbd></template>
        <template v-else>Edit</template>
      </button>
      <slot />
    </div>
    <PageSheet v-if="page" :key="keyOf(page.ref)" :page :trail />
    <p v-else-if="page === null" class="soft">This page is no longer here.</p>
  </div>
</template>

<style scoped>
.browser {
  --gap: 0.2rem;
  min-height: 0;

  > article {
    --gap: 0.5rem;
  }
}

.bar {
  gap: 0;
}

.caption {
  margin-left: 0.4rem;
}
</style>
