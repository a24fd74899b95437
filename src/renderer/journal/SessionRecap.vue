<script setup lang="ts">
/** The session being read, with its recap, and the buttons that start and end one. */
import { computed, ref } from 'vue'
import { LONGEST_TITLE } from '@shared/journal'
import type { Audience } from '@shared/log'
import { listed } from '@shared/words'
import { ask, chooseMenu } from '../api/bridge'
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'
import AutosavedInput from '../ui/AutosavedInput.vue'
import ChoiceRow from '../ui/ChoiceRow.vue'
import { useJournal } from './journal-store'

const READERS: [Audience, string][] = [
  ['gm', 'For me'],
  ['everyone', 'To read out'],
]

const journal = useJournal()
const audience = ref<Audience>('gm')
const list = useView('session.list')
const recap = useView('log.recap', () => ({
  sessionId: journal.filter.sessionId,
  audience: audience.value,
}))
const session = computed(() => recap.value?.session)

/** A line breaks between one number and the next, and not inside "Rations 2 d". */
const keptTogether = (text: string): string => text.replace(/(?<!,) /g, '\u00a0')

const retitle = (id: string) => (title: string) => ask('session.retitle', { id, title })
</script>

<template>
  <div v-if="recap && list" class="stack">
    <div class="row">
      <h2 class="display grow">{{ session ? `Session ${session.number}` : 'No session' }}</h2>
      <span v-if="session?.id === list.currentId" class="pill" data-tone="good">Under way</span>
      <span v-else-if="session" class="pill">Ended</span>
    </div>
    <template v-if="session">
      <AutosavedInput
        :key="session.id"
        :name="`${session.id}/title`"
        :stored="session.title"
        :save="retitle(session.id)"
        aria-label="Session title"
        placeholder="Give it a title"
        :maxlength="LONGEST_TITLE"
      />
      <p v-if="session.present.length > 0" class="soft">
        At the table: {{ listed(session.present) }}.
      </p>
    </template>
    <p v-else class="soft">
      Play is logged all the same. A session numbers the evening and notes who came.
    </p>
    <div class="wrap">
      <ActionButton v-for="button in list.buttons" :key="button.label" :button />
      <button @click="chooseMenu('export')">Export the log…</button>
    </div>

    <section v-if="recap.lines.length > 0" class="card stack" aria-label="Recap">
      <div class="row">
        <h3 class="caption grow">Recap</h3>
        <ChoiceRow v-model="audience" label="Recap for" :options="READERS" />
      </div>
      <dl>
        <template v-for="{ label, text } in recap.lines" :key="label">
          <dt class="soft">{{ label }}</dt>
          <dd>{{ text }}</dd>
        </template>
        <template v-for="(text, index) in recap.highlights" :key="index">
          <dt class="star"><span role="img" aria-label="Starred">★</span></dt>
          <dd>{{ text }}</dd>
        </template>
      </dl>
    </section>
    <section v-if="recap.standing.length > 0" class="card stack" aria-label="How they stand">
      <h3 class="caption">
        {{
          session && session.id !== list.currentId ? 'How they stood at the end' : 'How they stand'
        }}
      </h3>
      <p v-for="({ label, text }, index) in recap.standing" :key="index" class="standing">
        <b>{{ label }}</b> {{ keptTogether(text) }}
      </p>
    </section>
  </div>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: fit-content(45%) minmax(0, 1fr);
  gap: 0.25rem 0.7rem;
  overflow-wrap: anywhere;
}

.standing {
  overflow-wrap: anywhere;
}

.star {
  color: var(--accent-ink);
}
</style>
