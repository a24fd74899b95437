<script setup lang="ts">
/** A record's prose for the GM, with all that can be played in it ready to press. */
import './markdown.css'
import './page-text.css'
import { computed, h, nextTick, ref, useTemplateRef, watch } from 'vue'
import type { VNodeChild } from 'vue'
import type { PageView } from '@shared/pages'
import { descendants } from '@shared/markdown/nodes'
import { parsePage } from '@shared/markdown/parse'
import { playFinder } from '@shared/markdown/plays'
import { anchorKey, openingOf, sectionOf } from '@shared/markdown/sections'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { usePages } from '../stores/page-store'
import { draw } from './draw'
import { countedBy, liveDrawer } from './live-nodes'
import { keyOf } from './page-kind'
import { usePlays } from './use-plays'

/** A screenful. The rest of a long page is read as it is scrolled to. */
const FIRST_LETTERS = 1500
/** For a page, and for each page that it embeds. Any more are only links. */
const MOST_EMBEDS = [100, 5]

const {
  page,
  section = '',
  within = [],
} = defineProps<{
  page: PageView
  /** Shows only the section or block with this name. */
  section?: string
  /** What this is embedded in, outermost first. */
  within?: string[]
}>()
const slots = defineSlots<{
  embed?(props: { to: PageView['ref']; anchor: string; within: string[] }): VNodeChild
}>()

const [pages, plays] = [usePages(), usePlays(() => page.ref)]
const root = useTemplateRef('root')
const rest = useTemplateRef('rest')
const letters = ref(section ? Infinity : FIRST_LETTERS)

const source = computed(() => openingOf(page.text, letters.value))
const parsed = computed(() => parsePage(source.value, 'gm'))
const names = computed(() => {
  const all = [...descendants(parsed.value)]
  return [
    ...new Set(
      all.flatMap((node) => (typeof node === 'object' && node.kind === 'link' && node.name) || []),
    ),
  ]
})
const patterns = useView('page.patterns')
const links = useView('page.links', () => (names.value.length > 0 ? { names: names.value } : null))
const targets = computed(() => new Map(links.value))
const nodes = computed(() =>
  playFinder(
    patterns.value ?? [],
    ({ name }) => countedBy(targets.value.get(name)) !== undefined,
  )(parsed.value),
)

function Prose(): VNodeChild {
  const trail = [...within, `${keyOf(page.ref)}#${section}`]
  let embedsLeft = MOST_EMBEDS[within.length] ?? 0
  const drawer = liveDrawer({
    page,
    source: source.value,
    nodes: nodes.value,
    targets: targets.value,
    plays,
    embed(to, anchor) {
      const isEndless = trail.includes(`${keyOf(to)}#${anchor}`)
      if (!slots.embed || isEndless || embedsLeft-- <= 0) return undefined
      return h('div', { class: 'embed' }, [slots.embed({ to, anchor, within: trail })])
    },
    tick: (task, isDone) => void send('page.tick', { ref: page.ref, task, isDone }),
    seekTag: (name) => (pages.soughtNotes = `#${name}`),
  })
  const shown = sectionOf(nodes.value, section)
  return (
    shown?.map((node) => draw(node, drawer)) ?? h('p', { class: 'soft' }, `It has no “${section}”.`)
  )
}

watch(rest, (element, _before, onCleanup) => {
  if (!element) return
  const observer = new IntersectionObserver(
    ([seen]) => seen?.isIntersecting && (letters.value *= 3),
    { scrollMargin: '600px' },
  )
  observer.observe(element)
  onCleanup(() => observer.disconnect())
})

// The row that has just been rolled may be far down a long table.
watch(
  () => page.marks,
  async () => {
    const marked = (): Element[] => [...(root.value?.querySelectorAll('td[aria-current]') ?? [])]
    const before = marked()
    await nextTick()
    marked()
      .find((cell) => !before.includes(cell))
      ?.scrollIntoView({ block: 'nearest' })
  },
)

async function showAll(): Promise<void> {
  letters.value = Infinity
  await nextTick()
}

/** Scrolls to a heading or a `^block`, and picks it out for a moment. */
async function reveal(anchor: string): Promise<void> {
  await showAll()
  const found = [...(root.value?.querySelectorAll<HTMLElement>('[data-anchors]') ?? [])].find(
    (each) =>
      each.dataset.anchors?.split('\n').includes(anchorKey(anchor)) && !each.closest('.embed'),
  )
  found?.closest('details')?.setAttribute('open', '')
  found?.scrollIntoView({ block: 'start' })
  found?.animate({ backgroundColor: ['var(--accent-wash)', 'transparent'] }, 1500)
}

defineExpose({ showAll, reveal })
</script>

<template>
  <div ref="root" class="markdown page-text">
    <Prose />
    <div
      v-if="page.text.length > letters"
      :key="letters"
      ref="rest"
      :style="{ height: `${(page.text.length - letters) / 50}rem` }"
    />
  </div>
</template>
