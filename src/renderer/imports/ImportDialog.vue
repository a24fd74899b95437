<script setup lang="ts">
import { computed, nextTick, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Input } from '@shared/contract'
import type { ImportChoices } from '@shared/contract/imports'
import type { ImportPart } from '@shared/imports'
import { count, listed } from '@shared/words'
import { send } from '../api/bridge'
import { inform } from '../api/messages'
import { useScreen } from '../stores/screen-store'
import ModalDialog from '../ui/ModalDialog.vue'
import ImportStart from './ImportStart.vue'
import JobProgress from './JobProgress.vue'
import { workspaceOf } from './kinds'
import PartList from './PartList.vue'
import PartPreview from './PartPreview.vue'

const MOST_NAMED = 2

const { inputs } = defineProps<{ inputs?: Input<'import.read'> }>()
const emit = defineEmits<{ offer: [inputs?: Input<'import.read'>]; export: []; close: [] }>()

const screen = useScreen()
const importButton = useTemplateRef('importButton')
const parts = shallowRef<ImportPart[]>()
const choices = shallowRef<ImportChoices[]>([])
const shown = ref(0)
const jobs = ref(0)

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
    ? count(taken.value.length, 'file')
    : listed(taken.value.map(({ summary }) => summary)),
)

function busy<Result>(job: Promise<Result>): Promise<Result> {
  jobs.value++
  return job.finally(() => jobs.value--)
}

async function preview(): Promise<void> {
  parts.value = (await busy(send('import.preview', { choices: choices.value }))) ?? parts.value
}

function choose(index: number, changed: ImportChoices): void {
  choices.value = (parts.value ?? []).map((_, at) => ({
    ...choices.value[at],
    ...(at === index && changed),
  }))
  void preview()
}

async function read(): Promise<void> {
  parts.value = undefined
  choices.value = []
  shown.value = 0
  if (!inputs || !(await busy(send('import.read', inputs)))) return
  await preview()
  await nextTick()
  importButton.value?.focus()
}

async function apply(): Promise<void> {
  const [first] = taken.value
  const imported = what.value
  if (!first || !(await busy(send('import.apply', { choices: choices.value })))) return
  screen.workspace = workspaceOf(first) ?? screen.workspace
  inform(`Imported ${imported}.`)
  emit('close')
}

watch(() => inputs, read, { immediate: true })
onUnmounted(() => send('import.cancel'))
</script>

<template>
  <ModalDialog title="Import" :width="isWide ? '84rem' : '50rem'" @close="emit('close')">
    <div v-if="parts && part" class="preview" :class="{ several: parts.length > 1 }">
      <PartList v-if="parts.length > 1" v-model="shown" :parts :choices @choose="choose" />
      <PartPreview
        :key="shown"
        class="grow"
        :part
        :choices="choices[shown] ?? {}"
        @choose="choose(shown, $event)"
      />
    </div>
    <JobProgress v-else-if="jobs > 0" />
    <ImportStart v-else @offer="emit('offer', $event)" @export="emit('export')" />
    <template v-if="parts || jobs > 0" #footer>
      <button v-if="parts" class="quiet" @click="emit('offer')">Back</button>
      <div class="grow"><JobProgress v-if="parts && jobs > 0" /></div>
      <button @click="emit('close')">Cancel</button>
      <button v-if="part?.canOpen" @click="busy(send('import.open', { part: shown }))">
        Open it as its own campaign
      </button>
      <button v-if="parts" ref="importButton" class="primary" :disabled="!what" @click="apply">
        Import {{ what }}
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
</style>
