<script setup lang="ts">
/** One record's page, to read or to write, with whatever its kind adds. Key it by the record. */
import { computed, useTemplateRef, watch } from 'vue'
import type { PageView } from '@shared/pages'
import { LONGEST_TITLE } from '@shared/journal'
import { sameRef } from '@shared/ref'
import { ask } from '../api/bridge'
import type { PageTrail } from '../stores/page-trail'
import AutosavedInput from '../ui/AutosavedInput.vue'
import { isStockName } from '../ui/naming'
import { usePageKinds } from './page-kind'
import PageBacklinks from './PageBacklinks.vue'
import PageProse from './PageProse.vue'
import PageWriter from './PageWriter.vue'

const { page, trail } = defineProps<{ page: PageView; trail: PageTrail }>()
const { ref } = page
const { id } = ref

const kind = usePageKinds()[ref.kind] ?? {}
const header = useTemplateRef('header')
const body = useTemplateRef('body')
const prose = useTemplateRef('prose')
const writer = useTemplateRef('writer')

const isEditing = computed(() => trail.isEditing && page.canWrite)
const visit = computed(() =>
  trail.current && sameRef(trail.current.ref, ref) ? trail.current : null,
)

function remember(): void {
  if (visit.value) visit.value.scrollTop = body.value?.scrollTop
}

watch([visit, () => prose.value?.text], async ([now, text]) => {
  if (!now || !text) return
  const { scrollTop = 0, anchor } = now
  if (scrollTop > 0) await text.showAll()
  if (anchor && now.scrollTop === undefined) await text.reveal(anchor)
  else body.value?.scrollTo({ top: scrollTop })
  // Following a link takes away the page that the cursor was in.
  if (document.activeElement === document.body) body.value?.focus({ preventScroll: true })
})

watch(writer, (opened) => {
  if (isStockName(page.title)) header.value?.querySelector('input')?.select()
  else opened?.focus()
})
</script>

<template>
  <article class="sheet card stack" :aria-label="page.title">
    <header ref="header" class="wrap">
      <component :is="kind.badge" v-if="kind.badge" :id />
      <AutosavedInput
        v-if="isEditing && page.canRename"
        :name="`${id}/title`"
        :stored="page.title"
        :save="(title) => ask('page.rename', { ref, title })"
        kind="title"
        class="display grow"
        aria-label="Title"
        :maxlength="LONGEST_TITLE"
        @keydown.enter.prevent="writer?.focus()"
      />
      <template v-else>
        <h2 class="display grow">{{ page.title }}</h2>
        <component :is="kind.actions" v-if="kind.actions" :id />
      </template>
    </header>
    <template v-if="isEditing">
      <PageWriter ref="writer" :page />
      <component :is="kind.settings" v-if="kind.settings" :id />
    </template>
    <div
      v-else
      ref="body"
      class="body stack scrolls"
      tabindex="0"
      role="region"
      aria-label="Text of the page"
      data-entrance
      @scroll.passive="remember"
    >
      <component :is="kind.header" v-if="kind.header" :id />
      <PageProse ref="prose" :of="ref" />
      <p v-if="page.canWrite && page.text.trim() === ''" class="soft">
        Nothing is written here yet.
      </p>
      <component :is="kind.sections" v-if="kind.sections" :id />
      <PageBacklinks :of="ref" />
    </div>
  </article>
</template>

<style scoped>
.sheet {
  flex: 1;
  min-height: 0;
  padding: 0.7rem 0.85rem;
}

.sheet:has(> .body:focus-visible) {
  border-color: var(--accent-line);
}

h2 {
  flex-basis: auto;
  font-size: 1.45rem;
}

header :deep(input.display) {
  font: 700 1.3rem/1.2 var(--font-display);
}

.body {
  flex: 1;
  margin: 0 -0.85rem -0.7rem;
  padding: 2px 0.85rem 0.7rem;
  border-radius: 0 0 var(--radius) var(--radius);

  &:focus-visible {
    outline: 0;
  }

  > :deep(*) {
    flex-shrink: 0;
  }
}
</style>
