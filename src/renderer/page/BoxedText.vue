<script setup lang="ts">
/** Words to read aloud. What goes to the players is only `words`, which has no secret in it. */
import { computed } from 'vue'
import { PAGE_ACTIONS } from '@shared/pages'
import { useDisplay } from '../display/display-store'
import { useResolver } from '../stores/resolver-store'
import GameIcon from '../ui/GameIcon.vue'

const { words } = defineProps<{ words: string }>()
const display = useDisplay()
const resolver = useResolver()

const isShown = computed(() => display.isShowing({ kind: 'words', text: words }))

/** Pressed again, it gives the players their map back. */
function toggle(): void {
  const before = display.status?.lastMap ?? { kind: 'title', heading: '', line: '' }
  void display.show(isShown.value ? before : { kind: 'words', text: words })
}
</script>

<template>
  <blockquote class="boxed">
    <slot />
    <span v-if="words" class="tools">
      <button
        class="compact quiet"
        title="Put these words on the player display"
        :aria-pressed="isShown"
        @click="toggle"
      >
        <GameIcon name="tv" /> Show
      </button>
      <button
        class="compact quiet"
        title="Write these words in the log, for everyone"
        @click="resolver.start({ id: PAGE_ACTIONS.read, answers: { text: words } }, true)"
      >
        <GameIcon name="quill-ink" /> Log it
      </button>
    </span>
  </blockquote>
</template>

<style scoped>
.tools {
  display: flex;
  justify-content: flex-end;
  margin: -0.3rem -0.55rem -0.35rem 0;
  font: var(--small) var(--font);
}

button.compact {
  min-height: 1.5rem;
  padding: 0 0.4rem;
  font-size: inherit;
}
</style>
