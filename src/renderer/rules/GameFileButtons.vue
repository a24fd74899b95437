<script setup lang="ts">
/** The way round for a GM who changes their game: save it, edit it, load it again. */
import { send } from '../api/bridge'
import { inform } from '../api/messages'
import { useImporting } from '../imports/importing-store'

const importing = useImporting()

async function save(): Promise<void> {
  const name = await send('app.saveGame')
  if (name) inform(`Saved ${name}. Edit it, and then load it.`)
}
</script>

<template>
  <button title="Save this campaign’s rules as a text file" @click="save">Save game file…</button>
  <button title="See what a changed file would change" @click="importing.choose()">Load…</button>
</template>
