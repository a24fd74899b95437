<script setup lang="ts">
/** A text box for Markdown, with buttons for those who do not know it. Pictures can be dropped in. */
import { ref, useTemplateRef } from 'vue'
import { pictureMarkdown } from '@shared/markdown/references'
import { bridge, send } from '../api/bridge'
import { useView } from '../api/use-view'
import SearchSelect from '../ui/SearchSelect.vue'

defineProps<{
  label: string
  /** Whether `[[links]]` lead anywhere in this text. */
  canLink?: boolean
}>()
const source = defineModel<string>({ required: true })

const box = useTemplateRef('box')
const picker = useTemplateRef('picker')
const isLinking = ref(false)
const linkable = useView('note.linkable', () => (isLinking.value ? {} : null))

/** Typed rather than assigned, so that the box's own undo takes it back. */
function insert(text: string): void {
  box.value?.focus()
  document.execCommand('insertText', false, text)
}

function wrap(mark: string, standIn: string): void {
  if (!box.value) return
  const { selectionStart: start, selectionEnd: end, value } = box.value
  const [, before = '', words = '', after = ''] =
    /^(\s*)([^]*?)(\s*)$/.exec(value.slice(start, end)) ?? []
  insert(`${before}${mark}${words || standIn}${mark}${after}`)
  const from = start + before.length + mark.length
  box.value.setSelectionRange(from, from + (words || standIn).length)
}

function startLine(mark: string): void {
  if (!box.value) return
  const { selectionStart: start, selectionEnd: end, value } = box.value
  const from = value.slice(0, start).lastIndexOf('\n') + 1
  box.value.setSelectionRange(from, end)
  insert(value.slice(from, end).replace(/^/gm, mark))
}

function offerLinks(): void {
  isLinking.value = true
  requestAnimationFrame(() => picker.value?.querySelector('input')?.focus())
}

function stopLinking(): void {
  isLinking.value = false
  box.value?.focus()
}

function link(name: string): void {
  isLinking.value = false
  const { selectionStart: start = 0, selectionEnd: end = 0, value = '' } = box.value ?? {}
  const words = value.slice(start, end)
  insert(words && words !== name ? `[[${name}|${words}]]` : `[[${name}]]`)
}

/** With no file, asks for one. A pasted screenshot is a file with no path. */
async function addPicture(file?: File): Promise<void> {
  const path = (file && bridge.pathOf(file)) || undefined
  const bytes = file && !path ? new Uint8Array(await file.arrayBuffer()) : undefined
  const picture = await send('picture.add', { path, bytes })
  if (picture) insert(`\n${pictureMarkdown(picture.hash)}\n`)
}

async function takeFiles(event: Event, files?: FileList): Promise<void> {
  if (!files?.length) return
  event.preventDefault()
  event.stopPropagation()
  for (const file of [...files]) await addPicture(file)
}
</script>

<template>
  <div class="editor stack">
    <div class="wrap" role="toolbar" aria-label="Formatting">
      <button type="button" class="compact" @click="wrap('**', 'bold')"><b>Bold</b></button>
      <button type="button" class="compact" @click="wrap('*', 'italic')"><i>Italic</i></button>
      <button type="button" class="compact" @click="startLine('## ')">Heading</button>
      <button type="button" class="compact" @click="startLine('- ')">List</button>
      <button v-if="canLink" type="button" class="compact" @click="offerLinks">Link…</button>
      <button type="button" class="compact" @click="addPicture()">Picture…</button>
      <button
        type="button"
        class="compact"
        title="Players never see what is between %% and %%"
        @click="wrap('%%', 'secret')"
      >
        Secret
      </button>
    </div>
    <div v-if="isLinking" ref="picker" @keydown.escape.prevent="stopLinking">
      <SearchSelect label="Link to" :options="linkable ?? []" @choose="link" />
    </div>
    <textarea
      ref="box"
      v-model="source"
      dir="auto"
      :aria-label="label"
      :placeholder="`Write in Markdown. ${canLink ? '[[A name]] is a link, and ' : ''}%%this%% is secret.`"
      @keydown.ctrl.b.prevent="wrap('**', 'bold')"
      @keydown.meta.b.prevent="wrap('**', 'bold')"
      @paste="takeFiles($event, $event.clipboardData?.files)"
      @drop="takeFiles($event, $event.dataTransfer?.files)"
    />
  </div>
</template>

<style scoped>
.editor {
  --gap: 0.35rem;
  min-height: 0;
}

.editor textarea {
  flex: 1;
  min-height: 8rem;
  padding: 0.5rem 0.6rem;
  line-height: 1.5;
  resize: none;
}
</style>
