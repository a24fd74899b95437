<script setup lang="ts">
/** One handout, for paper, the GM or the player display. It is sized by the font around it. */
import '@fontsource/caveat/500.css'
import '@fontsource/caveat/700.css'
import '@fontsource/im-fell-english/400.css'
import '@fontsource/im-fell-english/400-italic.css'
import '@fontsource/old-standard-tt/400.css'
import '@fontsource/old-standard-tt/400-italic.css'
import '@fontsource/old-standard-tt/700.css'
import '@fontsource/rye/400.css'
import './handout-styles.css'
import { computed } from 'vue'
import type { PublicHandout } from '@shared/print/handouts'
import MarkdownText from '../page/MarkdownText.vue'
import GameIcon from '../ui/GameIcon.vue'

const { handout } = defineProps<{ handout: PublicHandout }>()

/** A headline is set smaller rather than broken in the middle of a word. */
const longestWord = computed(() =>
  Math.max(1, ...handout.title.split(/[\s-]/).map(({ length }) => length)),
)
</script>

<template>
  <article class="leaf" :data-style="handout.style" :style="{ '--longest-word': longestWord }">
    <h1 v-if="handout.title" class="headline">{{ handout.title }}</h1>
    <span v-if="handout.emblem" class="device"><GameIcon :name="handout.emblem" /></span>
    <MarkdownText :source="handout.text" />
  </article>
</template>
