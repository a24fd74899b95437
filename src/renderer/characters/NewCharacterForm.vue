<script setup lang="ts">
/** Makes a character from a name alone, or hands the name to one of the ruleset's `buttons`. */
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Button } from '@shared/calls'
import { LONGEST_NAME } from '@shared/characters'
import type { Role } from '@shared/characters'
import { send } from '../api/bridge'
import ActionButton from '../blocks/ActionButton.vue'
import { useResolver } from '../stores/resolver-store'
import { useSelection } from '../stores/selection-store'
import GameIcon from '../ui/GameIcon.vue'

const { part, buttons = [] } = defineProps<{ part: Role; noun: string; buttons?: Button[] }>()
const emit = defineEmits<{ add: [id: string] }>()
const resolver = useResolver()
const selection = useSelection()
const name = ref('')
const box = useTemplateRef('box')

const makers = computed(() =>
  buttons.map((button) => {
    const answers = { ...button.call.answers, name: name.value.trim() }
    return answers.name ? { ...button, call: { ...button.call, answers } } : button
  }),
)
watch(
  () => resolver.applied,
  () => document.activeElement !== box.value && (name.value = ''),
)

async function suggest(): Promise<void> {
  name.value = (await send('character.suggestName')) ?? name.value
}

async function add(): Promise<void> {
  if (name.value.trim() === '') await suggest()
  const typed = name.value
  name.value = ''
  const id = await send('character.create', { name: typed, role: part })
  if (!id) return void (name.value = typed)
  selection.select(id)
  emit('add', id)
}

defineExpose({ focus: () => box.value?.focus() })
</script>

<template>
  <form class="row grow" @submit.prevent="add">
    <input
      ref="box"
      v-model="name"
      class="grow"
      dir="auto"
      :maxlength="LONGEST_NAME"
      :aria-label="`New ${noun}’s name`"
      :placeholder="`New ${noun}`"
    />
    <button type="button" aria-label="Suggest a name" title="Suggest a name" @click="suggest">
      <GameIcon name="rolling-dices" />
    </button>
    <button class="primary">Add</button>
  </form>
  <ActionButton v-for="button in makers" :key="button.label" :button />
</template>

<style scoped>
form.grow {
  flex-basis: 17rem;
  gap: 0.25rem;
}

input {
  text-overflow: ellipsis;
}
</style>
