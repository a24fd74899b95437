<script setup lang="ts">
import { computed, nextTick, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { ImportChoices } from '@shared/contract/imports'
import { memberKey, namedKindOf } from '@shared/imports'
import type { Destination, ImportPart, NamedKinds } from '@shared/imports'
import { count, listed } from '@shared/words'
import { send } from '../api/bridge'
import { inform } from '../api/messages'
import { usePages } from '../stores/page-store'
import { useKeying } from '../stores/keying-store'
import { useLibrary } from '../stores/library-store'
import { useScreen } from '../stores/screen-store'
import ModalDialog from '../ui/ModalDialog.vue'
import { useImporting } from './importing-store'
import ImportStart from './ImportStart.vue'
import JobProgress from '../ui/JobProgress.vue'
import { workspaceOf } from './kinds'
import PartList from './PartList.vue'
import PartPreview from './PartPreview.vue'

const MOST_NAMED = 2

const importing = useImporting()
const screen = useScreen()
const pages = usePages()
const importButton = useTemplateRef('importButton')
const backButton = useTemplateRef('backButton')
const parts = shallowRef<ImportPart[]>()
const choices = shallowRef<ImportChoices[]>([])
const shown = ref(0)
const jobs = ref(0)
let kinds: NamedKinds = {}

const part = computed(() => parts.value?.[shown.value])
const isWide = computed(() =>
  parts.value?.some(({ grid }, index) => index > 0 || (grid?.columns.length ?? 0) > 4),
)
const taken = computed(
  () =>
    parts.value?.filter(({ summary }, index) => summary && !choices.value[index]?.isLeftOut) ?? [],
)
const what = computed(() =>
  taken.value.length > MOST_NAMED
    ? count(taken.value.length, 'thing')
    : listed(taken.value.map(({ summary }) => summary)),
)

function busy<Result>(job: Promise<Result>): Promise<Result> {
  jobs.value++
  return job.finally(() => jobs.value--)
}

async function preview(): Promise<void> {
  parts.value = (await busy(send('import.preview', { choices: choices.value }))) ?? parts.value
}

/** A note and a table are read differently, so one becomes the other by reading its file again. */
async function readAgain(
  { input, member }: Pick<ImportPart, 'input' | 'member'>,
  as?: Destination,
): Promise<void> {
  const nameOf = (each: ImportPart): string => `${each.input} ${each.source}`
  const isOwn = (each: ImportPart): boolean => each.input === input && each.member === member
  const earlier = Map.groupBy(parts.value?.entries() ?? [], ([, each]) => nameOf(each))
  const before = choices.value
  kinds = { ...kinds, [memberKey(input, member)]: as ? namedKindOf(as) : 'apart' }
  if (!(await busy(send('import.read', { ...importing.inputs, kinds })))) return
  choices.value = []
  await preview()
  const all = parts.value ?? []
  choices.value = all.map((each) => {
    const [at = -1] = earlier.get(nameOf(each))?.shift() ?? []
    // The rows of a folder are numbered afresh when a file leaves it.
    const isRenumbered = each.input === input && each.members
    return isOwn(each) ? { as } : { ...before[at], ...(isRenumbered && { skipped: [] }) }
  })
  shown.value = Math.max(0, all.findIndex(isOwn))
  await preview()
}

/** Closing the dialog stops it, and so does opening another in its place. */
async function store(): Promise<boolean> {
  const isStored = await busy(send('import.apply', { choices: choices.value }))
  if (isStored === null) inform('The import was stopped. Nothing was changed.')
  return Boolean(isStored)
}

/** The pictures are stored with the note, which the rooms' pages can then share. */
async function makeRooms({ text, hasPictures }: NonNullable<ImportPart['chapter']>): Promise<void> {
  if (hasPictures && !(await store())) return
  importing.close()
  screen.workspace = 'battle'
  useKeying().text = text
}

function choose(index: number, changed: ImportChoices): void {
  const { as } = changed
  const chosen = parts.value?.[index]
  if (as && chosen && (as === 'notes' || chosen.kind === 'notes' || !chosen.format))
    return void readAgain(chosen, as)
  choices.value = (parts.value ?? []).map((_, at) => ({
    ...choices.value[at],
    ...(at === index && changed),
  }))
  void preview()
}

/** Only what would otherwise go to the bestiary: a table that gives each row its part keeps them. */
function sendToParty(): Promise<void> {
  choices.value = (parts.value ?? []).map(({ destination }) =>
    destination?.chosen === 'bestiary' ? { as: 'party' } : {},
  )
  return preview()
}

/** A map has nothing to choose and replaces nothing, so it needs no preview. */
const isLoneMap = (): boolean =>
  parts.value?.length === 1 && part.value?.kind === 'map' && what.value !== ''

async function read(): Promise<void> {
  parts.value = undefined
  choices.value = []
  shown.value = 0
  kinds = {}
  const { inputs, isForParty } = importing
  if (!inputs || !(await busy(send('import.read', inputs)))) return
  await preview()
  if (isForParty) await sendToParty()
  if (isLoneMap()) return apply()
  await nextTick()
  const next = what.value ? importButton : backButton
  next.value?.focus()
}

async function apply(): Promise<void> {
  const [first] = taken.value
  const imported = what.value
  if (!first || !(await store())) return
  screen.workspace = workspaceOf(first) ?? screen.workspace
  if (first.kind === 'items') useLibrary().open('item')
  if (first.kind === 'notes') pages.soughtNotes = ''
  inform([`Imported ${imported}.`, ...(isLoneMap() ? first.warnings : [])].join(' '))
  importing.close()
}

watch(() => importing.inputs, read, { immediate: true })
onUnmounted(() => send('import.cancel'))
</script>

<template>
  <ModalDialog title="Import" :width="isWide ? '84rem' : '60rem'" @close="importing.close()">
    <div v-if="parts && part" class="preview" :class="{ several: parts.length > 1 }">
      <PartList v-if="parts.length > 1" v-model="shown" :parts :choices @choose="choose" />
      <PartPreview
        :key="shown"
        class="grow"
        :part
        :choices="choices[shown] ?? {}"
        @choose="choose(shown, $event)"
        @take-apart="readAgain({ input: part.input, member: $event })"
      />
    </div>
    <JobProgress v-else-if="jobs > 0" kind="import" />
    <ImportStart v-else />
    <template v-if="parts || jobs > 0" #footer>
      <button v-if="parts" ref="backButton" class="quiet" @click="importing.offer()">Back</button>
      <div class="grow"><JobProgress v-if="parts && jobs > 0" kind="import" /></div>
      <button @click="importing.close()">Cancel</button>
      <button v-if="part?.canOpen" @click="busy(send('import.open', { part: shown }))">
        Open it as its own campaign
      </button>
      <button v-if="part?.chapter && parts?.length === 1" @click="makeRooms(part.chapter)">
        Make {{ count(part.chapter.rooms, 'room') }} of it{{
          part.chapter.hasPictures ? ' too' : ' instead'
        }}…
      </button>
      <button v-if="parts" ref="importButton" class="primary" :disabled="!what" @click="apply">
        <span class="clipped">Import {{ what }}</span>
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.preview {
  display: flex;
  gap: 1rem;
  min-height: 0;
}

/* So that the list stays under the pointer as the GM goes through it. */
.several {
  height: 44rem;
}

.primary {
  max-width: 24rem;
}
</style>
