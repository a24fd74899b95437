<script setup lang="ts">
import { computed, ref, watch, onUnmounted } from 'vue'
import { FORMAT_NAMES } from '@shared/journal'
import type { ExportOrder } from '@shared/contract/journal'
import type { LogFormat } from '@shared/journal'
import type { Audience } from '@shared/log'
import { send } from '../api/bridge'
import { inform } from '../api/messages'
import { useView } from '../api/use-view'
import { remembered } from '../stores/remembered'
import ChoiceRow from '../ui/ChoiceRow.vue'
import JobProgress from '../ui/JobProgress.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import DateRange from './DateRange.vue'
import { useJournal } from './journal-store'

type Scope = 'session' | 'sessions' | 'days' | 'everything'

const SCOPES: [Scope, string][] = [
  ['session', 'A session'],
  ['sessions', 'Several sessions'],
  ['days', 'Some days'],
  ['everything', 'Everything'],
]
const SESSIONS_NEEDED: Partial<Record<Scope, number>> = { session: 1, sessions: 2 }

const FORMATS = Object.entries(FORMAT_NAMES) as [LogFormat, string][]
const FORMAT_HINTS: Record<LogFormat, string> = {
  md: 'For Obsidian, a wiki or a chat.',
  html: 'One file that opens in any browser, with its pictures inside.',
  pdf: 'For printing, on the paper chosen in Preferences.',
  csv: 'A row for each entry, for a spreadsheet.',
  json: 'For other programs.',
}

const EDITIONS: [Audience, string][] = [
  ['gm', 'GM’s edition'],
  ['everyone', 'Players’ edition'],
]
const EDITION_HINTS: Record<Audience, string> = {
  gm: 'Everything, with the working behind each roll.',
  everyone: 'No GM-only entries, working, private notes or secret passages.',
}

const emit = defineEmits<{ close: [] }>()
const journal = useJournal()
const list = useView('session.list')
const sessions = computed(() => list.value?.sessions ?? [])

const format = remembered<LogFormat>('export format', 'md')
const audience = remembered<Audience>('export edition', 'gm')
const scope = ref<Scope>('everything')
const first = ref(1)
const last = ref(1)
const period = ref(journal.filter.period)
const withNotes = ref(true)
const isBusy = ref(false)

const hasMaps = computed(
  () => audience.value === 'everyone' && ['html', 'pdf'].includes(format.value),
)
const scopes = computed(() =>
  SCOPES.filter(([each]) => sessions.value.length >= (SESSIONS_NEEDED[each] ?? 0)),
)

watch(scope, (chosen) => (withNotes.value = chosen === 'everything'))
watch(
  sessions,
  (all) => {
    const session = all.find(({ id }) => id === journal.filter.sessionId) ?? all.at(-1)
    first.value = all[0]?.number ?? 1
    last.value = session?.number ?? 1
    scope.value = period.value ? 'days' : session ? 'session' : 'everything'
  },
  { immediate: true },
)

const range = (): Partial<ExportOrder> =>
  (
    ({
      session: { sessions: [last.value, last.value] },
      sessions: { sessions: [first.value, last.value] },
      days: { period: period.value },
      everything: {},
    }) satisfies Record<Scope, Partial<ExportOrder>>
  )[scope.value]

const stop = (): void => void send('app.stopJob', { kind: 'log' })
onUnmounted(stop)

async function save(): Promise<void> {
  isBusy.value = true
  const order = { format: format.value, audience: audience.value, withNotes: withNotes.value }
  const fileName = await send('log.export', { ...order, ...range() })
  isBusy.value = false
  if (!fileName) return
  inform(`Saved ${fileName}`)
  emit('close')
}
</script>

<template>
  <ModalDialog title="Export the log" @close="emit('close')">
    <p class="caption">What</p>
    <ChoiceRow v-model="scope" label="What" :options="scopes" />
    <DateRange v-if="scope === 'days'" v-model="period" />
    <div v-else-if="scope !== 'everything'" class="row">
      <template v-if="scope === 'sessions'">
        <select v-model="first" class="grow" aria-label="First session">
          <option v-for="{ id, number, heading } in sessions" :key="id" :value="number">
            {{ heading }}
          </option>
        </select>
        to
      </template>
      <select
        v-model="last"
        class="grow"
        :aria-label="scope === 'session' ? 'Session' : 'Last session'"
      >
        <option v-for="{ id, number, heading } in sessions" :key="id" :value="number">
          {{ heading }}
        </option>
      </select>
    </div>
    <label v-if="format !== 'csv'" class="row">
      <input v-model="withNotes" type="checkbox" />
      {{
        hasMaps
          ? 'With their maps, handouts and notes'
          : 'With the notes on people, places and plots'
      }}
    </label>

    <p class="caption">For whom</p>
    <ChoiceRow v-model="audience" label="For whom" :options="EDITIONS" />
    <p class="soft small">{{ EDITION_HINTS[audience] }}</p>

    <p class="caption">As</p>
    <ChoiceRow v-model="format" label="Format" :options="FORMATS" />
    <p class="soft small">{{ FORMAT_HINTS[format] }}</p>

    <template #footer>
      <div class="grow"><JobProgress v-if="isBusy" kind="log" /></div>
      <button v-if="isBusy" @click="stop">Stop</button>
      <button class="primary" autofocus :disabled="isBusy" @click="save">Save…</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
[role='group'] {
  align-self: start;
}

.caption:not(:first-child) {
  margin-top: 0.5rem;
}
</style>
