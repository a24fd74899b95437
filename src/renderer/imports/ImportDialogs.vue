<script setup lang="ts">
/** Whatever is dropped or pasted on the window, and that nothing else wants, is offered as an import. */
import { defineAsyncComponent, onScopeDispose } from 'vue'
import { bridge, onMenu } from '../api/bridge'
import { complain } from '../api/messages'
import { isTyping } from '../ui/keys'
import FileDrop from './FileDrop.vue'
import { useImporting } from './importing-store'

const ImportDialog = defineAsyncComponent(() => import('./ImportDialog.vue'))
const ExportDialog = defineAsyncComponent(() => import('./ExportDialog.vue'))

const importing = useImporting()
const { offer } = importing

function offerFiles(files: FileList): void {
  const paths = [...files].map((file) => bridge.pathOf(file)).filter(Boolean)
  if (paths.length > 0) offer({ paths })
  else complain('Save that as a file first, and then drop the file here.')
}

const isOurs = (event: Event): boolean =>
  !event.defaultPrevented &&
  (importing.dialog === 'import' || !document.querySelector('dialog:modal'))

function onPaste(event: ClipboardEvent): void {
  const { clipboardData, target } = event
  if (!clipboardData || !isOurs(event)) return
  const { files } = clipboardData
  const text = clipboardData.getData('text/plain')
  // A box of one line, such as the command bar, has no use for several.
  const overflows = target instanceof HTMLInputElement && text.trim().includes('\n')
  if (isTyping(target) && !overflows) return
  event.preventDefault()
  // A spreadsheet copies a picture of its cells along with their text.
  if (text.trim() && ![...files].some((file) => bridge.pathOf(file))) offer({ text })
  else if (files.length > 0) offerFiles(files)
}

window.addEventListener('paste', onPaste)
onScopeDispose(() => window.removeEventListener('paste', onPaste))

onMenu('import', () => offer())
onMenu('export-data', () => (importing.dialog = 'export'))
</script>

<template>
  <ImportDialog v-if="importing.dialog === 'import'" />
  <ExportDialog v-else-if="importing.dialog === 'export'" @close="importing.close()" />
  <FileDrop
    :label="importing.dialog ? '' : 'Drop to import'"
    :accepts="isOurs"
    @files="offerFiles"
  />
</template>
