<script setup lang="ts">
/** The working behind the chosen entry, and all that can be done with it. */
import { computed, nextTick, onMounted, ref, useTemplateRef } from 'vue'
import { LONGEST_ENTRY, mentionsOf } from '@shared/journal'
import type { JournalEntry } from '@shared/journal'
import { count } from '@shared/words'
import { beforeClose, send, succeeds } from '../api/bridge'
import { inform } from '../api/messages'
import { useView } from '../api/use-view'
import PageLink from '../page/PageLink.vue'
import { useJournal } from './journal-store'
import { useLinkable } from './linkable'

const { entry } = defineProps<{ entry: JournalEntry }>()
/** `leave`: the button that was pressed is about to go, so the cursor needs somewhere to be. */
const emit = defineEmits<{ leave: [] }>()
const journal = useJournal()
const options = useView('log.options', () => ({ id: entry.id }))
const tools = useTemplateRef('tools')
const wording = ref<string | null>(null)
const linkTo = useLinkable()
const links = computed(() =>
  [...new Map(mentionsOf(entry).map((named) => [named.id, named])).values()]
    .map((named) => ({ name: named.name, to: linkTo(named) }))
    .filter(({ to }) => to),
)

onMounted(() => tools.value?.scrollIntoView({ block: 'nearest' }))

async function edit(text: string | null): Promise<void> {
  wording.value = text
  await nextTick()
  tools.value?.querySelector<HTMLElement>('textarea, .reword')?.focus()
}

async function reword(text: string): Promise<void> {
  if (await succeeds('log.amend', { id: entry.id, text })) await edit(null)
}

beforeClose(async () => wording.value && reword(wording.value))

function leaveFor(act: (entry: JournalEntry) => Promise<void>): Promise<void> {
  emit('leave')
  return act(entry)
}

async function openCopy(): Promise<void> {
  if (!(await succeeds('safety.openCopy', { step: entry.step }))) return
  inform(
    'This is a copy, as things were then. The campaign itself is unchanged, under File > Open Recent.',
  )
}

const isGmOnly = computed(() => entry.audience === 'gm' && !entry.instead)
</script>

<template>
  <div ref="tools" class="tools stack" role="group" aria-label="This entry">
    <p v-if="entry.detail" class="soft small">{{ entry.detail }}</p>
    <p v-if="entry.instead" class="soft small">The players read: {{ entry.instead }}</p>
    <p v-if="links.length > 0" class="wrap small">
      <PageLink v-for="{ to, name } in links" :key="name" :to :name />
    </p>
    <p v-if="entry.firstText" class="soft small">
      First written: {{ entry.firstText }}
      <button class="bare link" @click="reword('')">Put it back</button>
    </p>
    <form v-if="wording !== null" class="row" @submit.prevent="reword(wording)">
      <textarea
        v-model="wording"
        class="grow"
        aria-label="New words"
        :maxlength="LONGEST_ENTRY"
        @keydown.enter.prevent="reword(wording)"
        @keydown.escape.prevent="edit(null)"
      />
      <button class="compact primary">Keep</button>
      <button type="button" class="compact" @click="edit(null)">Cancel</button>
    </form>
    <div v-else class="wrap">
      <button
        class="compact"
        :aria-pressed="entry.isStarred === true"
        @click="send('log.amend', { id: entry.id, isStarred: !entry.isStarred })"
      >
        <span aria-hidden="true">{{ entry.isStarred ? '★' : '☆' }}</span> Star
      </button>
      <button
        class="compact"
        :aria-pressed="isGmOnly"
        @click="send('log.amend', { id: entry.id, audience: isGmOnly ? 'everyone' : 'gm' })"
      >
        GM only
      </button>
      <button class="reword compact" @click="edit(entry.text)">Reword</button>
      <button
        v-if="options?.canCorrect"
        class="compact"
        title="Give other dice or another target, and keep what has happened since"
        @click="leaveFor(journal.correct)"
      >
        Correct
      </button>
      <template v-if="options?.stepsBack">
        <button
          class="compact"
          :title="`Undo the ${count(options.stepsBack, 'step')} since`"
          @click="leaveFor(journal.goBackTo)"
        >
          Go back to here
        </button>
        <button class="compact" @click="openCopy">Open a copy as it was then</button>
      </template>
    </div>
  </div>
</template>

<style scoped>
.tools {
  --gap: 0.3rem;
  padding: 0 0.4rem 0.45rem 0;
  scroll-margin: 0.5rem;
}

.tools button.compact:not([aria-pressed='true'], .primary) {
  border-color: var(--line-strong);
}

textarea {
  field-sizing: content;
  resize: none;
}
</style>
