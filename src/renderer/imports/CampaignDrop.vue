<script setup lang="ts">
/** With no campaign open there is nothing to import into, but a campaign can be opened. */
import { bridge, send } from '../api/bridge'
import { complain } from '../api/messages'
import FileDrop from './FileDrop.vue'

function open(files: FileList): void {
  const path = [...files].map((file) => bridge.pathOf(file)).find((each) => /\.bothy$/i.test(each))
  if (path) void send('app.open', { path })
  else complain('Start or open a campaign first, and then drop that on it.')
}
</script>

<template>
  <FileDrop label="Drop a campaign to open it" @files="open" />
</template>
