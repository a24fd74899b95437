<script setup lang="ts">
/** A chapter that is pasted on the map is offered as rooms. Anything else is an import as usual. */
import { defineAsyncComponent, onScopeDispose } from 'vue'
import { send } from '../api/bridge'
import { useImporting } from '../imports/importing-store'
import { isTyping } from '../ui/keys'
import { useKeying } from '../stores/keying-store'

const KeyingDialog = defineAsyncComponent(() => import('./KeyingDialog.vue'))

const [keying, importing] = [useKeying(), useImporting()]

async function onPaste(event: ClipboardEvent): Promise<void> {
  const { clipboardData, target } = event
  const text = clipboardData?.getData('text/plain') ?? ''
  const isWanted = isTyping(target) && !(target instanceof HTMLInputElement)
  if (isWanted || !text.trim().includes('\n') || document.querySelector('dialog:modal')) return
  if (clipboardData?.files.length) return
  event.preventDefault()
  const preview = await send('rooms.preview', { scene: null, text })
  if (preview?.isLikely) keying.text = text
  else importing.offer({ text })
}

window.addEventListener('paste', onPaste, { capture: true })
onScopeDispose(() => window.removeEventListener('paste', onPaste, { capture: true }))
</script>

<template>
  <KeyingDialog v-if="keying.text !== null" :pasted="keying.text" @close="keying.text = null" />
</template>
