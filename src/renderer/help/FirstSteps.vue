<script setup lang="ts">
/** Walks a new GM through one check, one day and one attack, moving on as the log shows each. */
import { computed, ref, watch } from 'vue'
import type { LogEntry } from '@shared/log'
import { capitalised } from '@shared/words'
import { useView } from '../api/use-view'
import { useCampaign } from '../stores/app-store'
import { usePages } from '../stores/page-store'
import { useScreen } from '../stores/screen-store'
import type { WorkspaceId } from '../stores/screen-store'

interface Step {
  title: string
  text: string
  workspace?: WorkspaceId
  isDoneBy?(entry: LogEntry): boolean
}

const emit = defineEmits<{ close: [] }>()
const { words } = useCampaign().ruleset
const screen = useScreen()
const pages = usePages()

const STEPS: Step[] = [
  {
    title: 'Roll for something.',
    text: `Click one of the ${words.party} at the left, then a roll at the right. Type what your dice showed, or press R, then Enter.`,
    isDoneBy: ({ kind }) => kind === 'roll',
  },
  {
    title: 'Let a day pass.',
    text: 'Press E. The calendar turns, rations are eaten and everyone’s card changes, in one step.',
    workspace: 'road',
    isDoneBy: ({ kind }) => kind === 'travel',
  },
  {
    title: 'Attack.',
    text: `In ${capitalised(words.battle)}, choose “Add foes”. Then click an attacker, click a target, type the dice and press Enter.`,
    workspace: 'battle',
    isDoneBy: ({ kind, detail }) => kind === 'fight' && detail !== undefined,
  },
  {
    title: 'That is all.',
    text: 'Nothing needs saving, Ctrl Z takes anything back, and ? lists the keys.',
  },
]

const isSample = useView('campaign.isSample')
const notes = useView('note.list', { query: '', most: 1 })

/** A sample's first note says how to run it, and takes over from the guide. */
function read(id: string): void {
  pages.pin({ kind: 'note', id }, true)
  pages.open({ kind: 'note', id })
  emit('close')
}

const at = ref(0)
const step = computed(() => STEPS[at.value])
const isLast = computed(() => at.value === STEPS.length - 1)

function next(): void {
  at.value++
  screen.workspace = step.value?.workspace ?? screen.workspace
}

watch(useView('log.latest', { limit: 30 }), (entries, before) => {
  const fresh = before && entries?.filter(({ id }) => id > (before.at(-1)?.id ?? 0))
  if (fresh?.some((entry) => step.value?.isDoneBy?.(entry))) next()
})
</script>

<template>
  <section class="row" aria-label="Guide">
    <p class="grow" aria-live="polite">
      <b>{{ isLast ? '' : `${at + 1} of ${STEPS.length - 1}.` }} {{ step?.title }}</b>
      {{ step?.text }}
    </p>
    <button
      v-if="isSample && notes?.oldestId"
      class="compact primary"
      @click="read(notes.oldestId)"
    >
      Run the adventure
    </button>
    <button v-if="!isLast" class="compact" @click="next">Skip</button>
    <button class="compact" aria-label="Close the guide" @click="$emit('close')">Close</button>
  </section>
</template>

<style scoped>
section {
  padding: 0.4rem 0.85rem;
  border-bottom: 1px solid var(--accent-line);
  background: var(--accent-wash);
}
</style>
