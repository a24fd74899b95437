<script setup lang="ts">
/** The only component that sets HTML. */
import DOMPurify from 'dompurify'
import { computed } from 'vue'
import type { Audience } from '@shared/log'
import { renderMarkdown } from '@shared/markdown/render'

const {
  source,
  audience = 'everyone',
  linked,
} = defineProps<{
  source: string
  /** Secret passages are shown, and marked, only to the GM. */
  audience?: Audience
  /** Makes `[[links]]` into links, which emit `follow`. */
  linked?: boolean
}>()
const emit = defineEmits<{ follow: [name: string] }>()

const link = (name: string): string | undefined =>
  linked ? `#${encodeURIComponent(name.toWellFormed())}` : undefined

const html = computed(() =>
  DOMPurify.sanitize(renderMarkdown(source, { audience, link }), { ADD_ATTR: ['target'] }),
)

function follow(event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href?.startsWith('#')) return
  event.preventDefault()
  emit('follow', decodeURIComponent(href.slice(1)))
}
</script>

<template>
  <!-- eslint-disable-next-line vue/no-v-html -->
  <div class="markdown" @click="follow" v-html="html" />
</template>

<style>
/* Weightless, so that a page can style its own. */
@layer markdown {
  .markdown {
    overflow-wrap: anywhere;

    /* Each takes its direction from its own first letters, for Arabic and Hebrew. */
    :is(p, li, h1, h2, h3, h4) {
      unicode-bidi: plaintext;
    }

    img {
      max-width: 100%;
    }

    pre {
      white-space: pre-wrap;
    }

    table {
      border-collapse: collapse;
    }

    th,
    td {
      padding: 0.2em 0.6em;
      border-bottom: 1px solid color-mix(in srgb, currentcolor 25%, transparent);
      text-align: left;
    }

    blockquote {
      margin-inline: 0;
      padding: 0.1em 0.8em;
      border-left: 3px solid color-mix(in srgb, currentcolor 35%, transparent);
    }

    .secret {
      border-radius: 0.25em;
      background: var(--arcane-wash, #e0d7f5);
      box-decoration-break: clone;
    }

    .secret-label {
      padding-inline: 0.3em;
      color: var(--arcane, #533a94);
      font-size: 0.7em;
      letter-spacing: 0.07em;
      text-transform: uppercase;
    }
  }
}
</style>
