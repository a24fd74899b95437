<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Reply } from '@shared/contract'
import { leftToRight } from '@shared/words'
import { send, succeeds } from '../api/bridge'
import { inform } from '../api/messages'
import { useApp } from '../stores/app-store'
import ModalDialog from '../ui/ModalDialog.vue'

const { path } = defineProps<{ path: string }>()
const emit = defineEmits<{ close: [] }>()
const app = useApp()
const list = shallowRef<Reply<'backups.list'>>()
const chosen = ref(path)

const campaigns = computed(() => Map.groupBy(list.value?.backups ?? [], (backup) => backup.path))
const shown = computed(() => campaigns.value.get(chosen.value) ?? [])

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

async function load(): Promise<void> {
  list.value = await send('backups.list')
  chosen.value ||= list.value?.backups[0]?.path ?? ''
}

async function take(): Promise<void> {
  if (!(await succeeds('backups.take'))) return
  chosen.value = app.campaign?.path ?? chosen.value
  await load()
}

async function restore(key: string): Promise<void> {
  const kept = await send('backups.restore', { key })
  if (kept === undefined) return
  emit('close')
  inform(kept ? `Restored. The file as it was is kept as “${kept}”.` : 'Restored.')
}

void load()
</script>

<template>
  <ModalDialog title="Backups" width="60rem" @close="emit('close')">
    <label v-if="campaigns.size > 0" class="field">
      <span>Campaign</span>
      <select v-model="chosen">
        <option v-if="shown.length === 0" :value="chosen">{{ chosen }}</option>
        <option v-for="[file, [latest]] in campaigns" :key="file" :value="file">
          {{ latest?.name }} ({{ file }})
        </option>
      </select>
    </label>
    <table v-if="shown.length > 0" class="ruled">
      <thead>
        <tr>
          <th>Taken</th>
          <th>Why</th>
          <th>Game date</th>
          <th>Party</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ key, name, takenAt, reason, gameDate, party } in shown" :key>
          <td class="whole">{{ when.format(takenAt) }}</td>
          <td class="whole">
            {{ reason }} <span v-if="name !== shown[0]?.name" class="soft">of {{ name }}</span>
          </td>
          <td class="whole">{{ gameDate }}</td>
          <td>{{ leftToRight(party.join(', ')) }}</td>
          <td><button class="compact" @click="restore(key)">Restore</button></td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="list" class="soft">
      None yet. Bothy takes one soon after opening, every ten minutes in play, and as a session
      ends.
    </p>
    <template #footer>
      <span class="soft small grow"
        >Restoring keeps the present file too. Backups are in {{ list?.folder }}</span
      >
      <button v-if="app.campaign" @click="take">Back up now</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.whole {
  padding-right: 1.2rem;
  white-space: nowrap;
}
</style>
