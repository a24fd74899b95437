<script setup lang="ts">
import { ref } from 'vue'
import type { AppView } from '@shared/contract/app'
import { succeeds } from '../api/bridge'
import GameIcon from '../ui/GameIcon.vue'
import ModalDialog from '../ui/ModalDialog.vue'

const { app } = defineProps<{ app: AppView }>()
const emit = defineEmits<{ close: [] }>()
const name = ref('')
const ruleset = ref(app.rulesets[0]?.id ?? '')

async function create(choosesPlace: boolean): Promise<void> {
  const campaign = { name: name.value.trim() || 'A new campaign', ruleset: ruleset.value }
  if (await succeeds('app.create', { ...campaign, choosesPlace })) emit('close')
}
</script>

<template>
  <ModalDialog title="New campaign" width="36rem" @close="emit('close')">
    <form id="new-campaign" class="stack" @submit.prevent="create(false)">
      <label class="field">
        <span>Name</span>
        <input v-model="name" maxlength="120" placeholder="A new campaign" />
      </label>
      <div class="stack" role="radiogroup" aria-label="Ruleset">
        <label v-for="each in app.rulesets" :key="each.id" class="ruleset card row">
          <input v-model="ruleset" type="radio" name="ruleset" :value="each.id" />
          <GameIcon :name="each.icon" />
          <span
            ><b>{{ each.name }}</b> <span class="soft small">{{ each.blurb }}</span></span
          >
        </label>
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
