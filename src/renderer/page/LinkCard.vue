<script setup lang="ts">
/** What a link leads to, and what can be done with it, without leaving the page. */
import type { Ref } from '@shared/ref'
import { useView } from '../api/use-view'
import MarkdownText from './MarkdownText.vue'
import { usePageKinds } from './page-kind'

const GLIMPSE_LETTERS = 1500

const { to, anchor = '' } = defineProps<{ to: Ref; anchor?: string }>()
const kind = usePageKinds()[to.kind]
const page = useView('page.view', () => ({ ref: to }))
</script>

<template>
  <template v-if="page">
    <header class="wrap">
      <component :is="kind.badge" v-if="kind?.badge" :id="to.id" />
      <h2 class="display grow">{{ page.title }}</h2>
      <component :is="kind.actions" v-if="kind?.actions" :id="to.id" />
    </header>
    <component :is="kind.header" v-if="kind?.header" :id="to.id" />
    <MarkdownText
      v-if="page.text"
      class="page-text glimpse"
      audience="gm"
      :source="anchor ? page.text : page.text.slice(0, GLIMPSE_LETTERS)"
      :anchor
    />
  </template>
</template>

<style scoped>
h2 {
  flex-basis: auto;
}

.glimpse {
  max-height: 16rem;
  overflow: hidden;
  mask: linear-gradient(#000 14rem, transparent 16rem);
}
</style>
