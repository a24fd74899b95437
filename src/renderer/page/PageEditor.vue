<script setup lang="ts">
/** The one editor for prose, with buttons for those who do not know Markdown. */
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { pictureMarkdown } from '@shared/markdown/references'
import { bridge, send } from '../api/bridge'
import { inform } from '../api/messages'
import { vRoving } from '../ui/roving'
import type { Editor, Format } from './editor/editor'
import { linkOptions } from './link-options'

const { label } = defineProps<{ label: string }>()
const source = defineModel<string>({ required: true })

const TOOLS: [Format, label: string, hint: string][] = [
  ['bold', 'Bold', 'Ctrl B'],
  ['italic', 'Italic', 'Ctrl I'],
  ['heading', 'Heading', 'Starts with ##'],
  ['list', 'List', 'Starts with -'],
  ['task', 'Box', 'A box to tick'],
  ['boxed', 'Read aloud', 'Boxed text, which can go to the player display or the log'],
  ['secret', 'Secret', 'Players never see what is between %% and %%'],
  ['link', 'Link…', 'Or type [['],
]

const host = useTemplateRef('host')
const loading = import('./editor/editor')
let editor: Editor | undefined
let wantsCursor = false

/** With no file, asks for one. A pasted screenshot is a file with no path. */
async function addPicture(file?: File): Promise<void> {
  const path = (file && bridge.pathOf(file)) || undefined
  const bytes = file && !path ? new Uint8Array(await file.arrayBuffer()) : undefined
  const picture = await send('picture.add', { path, bytes })
  if (picture) editor?.insert(`\n${pictureMarkdown(picture.hash)}\n`)
}

onMounted(async () => {
  const { createEditor } = await loading
  if (!host.value) return
  editor = createEditor(host.value, {
    text: source.value,
    label,
    hint: 'Write or paste. Dice and checks can be played, [[ starts a link, and %%this%% is secret.',
    links: (typed) => linkOptions(typed, source.value),
    onChange: (text) => (source.value = text),
    async onFiles(files) {
      for (const file of files) await addPicture(file)
    },
    onMend: () => inform('The broken lines were joined. Ctrl Z puts them back.'),
  })
  if (wantsCursor) editor.focus()
})
onBeforeUnmount(() => editor?.destroy())
watch(source, (text) => editor?.show(text))

defineExpose({ focus: (): void => (editor ? editor.focus() : void (wantsCursor = true)) })
</script>

<template>
  <div class="editor stack">
    <div v-roving class="wrap" role="toolbar" aria-label="Formatting">
      <button
        v-for="[format, name, hint] in TOOLS"
        :key="format"
        type="button"
        class="compact quiet"
        :title="hint"
        @click="editor?.format(format)"
      >
        {{ name }}
      </button>
      <button type="button" class="compact quiet" @click="addPicture()">Picture…</button>
    </div>
    <div ref="host" class="host" />
  </div>
</template>

<style scoped>
.editor {
  --gap: 0.25rem;
  min-height: 0;
}

[role='toolbar'] {
  gap: 0;
}

.host {
  display: grid;
  flex: 1 1 0;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 8rem;
}
</style>
