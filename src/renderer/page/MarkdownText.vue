<script setup lang="ts">
/** Prose in which nothing can be pressed, for paper, the TV and previews. `PageText` plays. */
import './markdown.css'
import './page-text.css'
import type { VNodeChild } from 'vue'
import type { Audience } from '@shared/log'
import { parsePage } from '@shared/markdown/parse'
import { sectionOf } from '@shared/markdown/sections'
import { draw } from './draw'

const {
  source,
  audience = 'everyone',
  anchor = '',
} = defineProps<{
  source: string
  /** Secret passages are shown, and marked, only to the GM. */
  audience?: Audience
  /** Shows only the section or block with this name. */
  anchor?: string
}>()

const Prose = (): VNodeChild =>
  sectionOf(parsePage(source, audience), anchor)?.map((node) => draw(node))
</script>

<template>
  <div class="markdown"><Prose /></div>
</template>
