<script setup lang="ts">
import { ref } from 'vue'
import type { AppView, CheckedGame } from '@shared/contract/app'
import { send, succeeds } from '../api/bridge'
import GameIcon from '../ui/GameIcon.vue'
import ModalDialog from '../ui/ModalDialog.vue'

const { app } = defineProps<{ app: AppView }>()
const emit = defineEmits<{ close: [] }>()
const name = ref('')
const ruleset = ref(app.rulesets[0]?.id ?? '')
const own = ref<CheckedGame>()
const saved = ref<string | null>()

const OWN = ''

/** With no path, asks for a file. */
async function check(path?: string): Promise<void> {
  own.value = (await send('app.checkGame', { path })) ?? own.value
  if (own.value) ruleset.value = OWN
}

async function create(choosesPlace: boolean): Promise<void> {
  const path = ruleset.value === OWN ? own.value?.path : undefined
  if (path) await check(path)
  if (path && !own.value?.isSound) return
  const game = path ? { path } : { id: ruleset.value }
  const campaign = { name: name.value.trim() || 'A new campaign', game }
  if (await succeeds('app.create', { ...campaign, choosesPlace })) emit('close')
}
</script>

<template>
  <ModalDialog title="New campaign" width="54rem" @close="emit('close')">
    <form id="new-campaign" class="stack" @submit.prevent="create(false)">
      <label class="field">
        <span>Name</span>
        <input v-model="name" maxlength="120" placeholder="A new campaign" />
      </label>
      <div class="rulesets" role="radiogroup" aria-label="Ruleset">
        <label v-for="each in app.rulesets" :key="each.id" class="ruleset card row">
          <input v-model="ruleset" type="radio" name="ruleset" :value="each.id" />
          <GameIcon :name="each.icon" />
          <span
            ><b>{{ each.name }}</b> <span class="soft small">{{ each.blurb }}</span></span
          >
        </label>
        <label v-if="own" class="ruleset own card row">
          <input v-model="ruleset" type="radio" name="ruleset" :value="OWN" />
          <GameIcon name="scroll-unfurled" />
          <span class="grow" role="status">
            <b>{{ own.name }}</b>
            <span class="small" :class="own.isSound ? 'soft' : 'bad'">{{ own.verdict }}</span>
          </span>
          <button v-if="!own.isSound" type="button" @click="check(own.path)">Check again</button>
        </label>
      </div>
      <div class="row">
        <span class="soft small grow">
          {{
            saved
              ? `Saved ${saved}. Edit it, and then choose it here.`
              : 'Another game? Describe it in one text file.'
          }}
        </span>
        <button
          type="button"
          @click="send('app.saveGame', { id: 'plain' }).then((it) => (saved = it))"
        >
          Save Plain to edit…
        </button>
        <button type="button" @click="check()">Choose a game file…</button>
      </div>
    </form>
    <template #footer>
      <span class="soft small grow">It is kept in Documents, under Bothy.</span>
      <button @click="create(true)">Keep it elsewhere…</button>
      <button class="primary" form="new-campaign">Start</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.rulesets {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.5rem;
}

.own {
  grid-column: 1 / -1;
  overflow-wrap: anywhere;
}

.ruleset {
  gap: 0.7rem;
  padding-block: 0.4rem;
  cursor: pointer;

  &:has(:checked) {
    border-color: var(--accent-line);
  }

  svg {
    font-size: 1.6rem;
  }

  b {
    display: block;
  }
}
</style>
