<script setup lang="ts">
import type { ImportChoices } from '@shared/contract/imports'
import type { ImportPart } from '@shared/imports'
import { count } from '@shared/words'
import GameIcon from '../ui/GameIcon.vue'
import { iconOf, outcomeOf } from './kinds'

defineProps<{ parts: ImportPart[]; choices: ImportChoices[] }>()
defineEmits<{ choose: [index: number, changed: ImportChoices] }>()
const shown = defineModel<number>({ required: true })
</script>

<template>
  <ul class="stack scrolls" aria-label="Files">
    <li v-for="(part, index) in parts" :key="index" class="row">
      <input
        type="checkbox"
        :aria-label="`Import ${part.source}`"
        :checked="part.summary !== '' && !choices[index]?.isLeftOut"
        :disabled="!part.summary"
        @change="$emit('choose', index, { isLeftOut: !choices[index]?.isLeftOut })"
      />
      <button class="grow" :aria-pressed="index === shown" @click="shown = index">
        <GameIcon :name="iconOf(part)" />
        <span class="grow">
          <b>{{ part.source }}</b>
          <span class="soft small">
            {{ outcomeOf(part) }}
            <template v-if="part.summary && part.problems.length > 0"
              >· {{ count(part.problems.length, 'problem') }}</template
            >
          </span>
        </span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  --gap: 0.3rem;
  flex: 0 0 18rem;
}

input {
  margin-left: 0.2rem;
}

button {
  gap: 0.6rem;
  text-align: left;
  overflow-wrap: anywhere;
}

svg {
  font-size: 1.3rem;
}

b {
  display: block;
}
</style>
