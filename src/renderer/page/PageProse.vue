<script setup lang="ts">
/** Any record's prose, or a section of it, ready to play. What it embeds is shown in the same way. */
import { useTemplateRef } from 'vue'
import type { Ref } from '@shared/ref'
import { useView } from '../api/use-view'
import { keyOf, usePageKinds } from './page-kind'
import PageLink from './PageLink.vue'
import PageText from './PageText.vue'

const { of, section, within } = defineProps<{ of: Ref; section?: string; within?: string[] }>()

const kinds = usePageKinds()
const page = useView('page.view', () => ({ ref: of }))

const text = useTemplateRef('text')

defineExpose({ text })
</script>

<template>
  <template v-if="page">
    <template v-if="within">
      <p class="small"><PageLink :to="of" :name="page.title" :anchor="section" /></p>
      <component
        :is="kinds[of.kind]?.header"
        v-if="!section && kinds[of.kind]?.header"
        :id="of.id"
      />
    </template>
    <PageText ref="text" :key="keyOf(page.ref)" :page :section :within>
      <template #embed="embed">
        <PageProse :of="embed.to" :section="embed.anchor" :within="embed.within" />
      </template>
    </PageText>
  </template>
</template>
