<script setup lang="ts">
/** What links to a record. Nothing, if nothing does. */
import { computed } from 'vue'
import type { Ref } from '@shared/ref'
import { useView } from '../api/use-view'
import { keyOf, usePageKinds } from './page-kind'
import PageLink from './PageLink.vue'

const MOST_SHOWN = 30

const { of } = defineProps<{ of: Ref }>()
const kinds = usePageKinds()
const all = useView('record.backlinks', () => ({ kind: of.kind, id: of.id }))
const links = computed(() =>
  all.value?.filter(({ kind }) => !kinds[of.kind]?.holds?.includes(kind)),
)
</script>

<template>
  <section v-if="links?.length" class="stack" aria-label="Linked from">
    <p class="caption">Linked from</p>
    <p>
      <template v-for="(row, at) in links.slice(0, MOST_SHOWN)" :key="keyOf(row)">
        {{ at > 0 ? ' · ' : '' }}<PageLink :to="{ kind: row.kind, id: row.id }" :name="row.title" />
      </template>
      <span v-if="links.length > MOST_SHOWN" class="soft">
        and {{ (links.length - MOST_SHOWN).toLocaleString('en') }} more</span
      >
    </p>
  </section>
</template>

<style scoped>
section {
  --gap: 0.15rem;
  line-height: 1.5;
}
</style>
