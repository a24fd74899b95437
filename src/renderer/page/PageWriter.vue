<script setup lang="ts">
/** The editor for a record's prose, which stores it as it is typed. Key it by the record. */
import { useTemplateRef } from 'vue'
import type { PageView } from '@shared/pages'
import PageEditor from './PageEditor.vue'
import { useProse } from './use-prose'

const { page } = defineProps<{ page: PageView }>()

const editor = useTemplateRef('editor')
const { text, refusal, flush } = useProse(page.ref, () => page.text)

defineExpose({ focus: () => editor.value?.focus() })
</script>

<template>
  <PageEditor ref="editor" v-model="text" label="Text" class="grow" @focusout="flush" />
  <p v-if="refusal" class="toned" data-tone="bad" role="alert">{{ refusal }}</p>
</template>
