<script setup lang="ts">
import { ref } from 'vue'
import type { Role } from '@shared/characters'
import { send } from '../api/bridge'
import { useSelection } from '../stores/selection-store'
import GameIcon from '../ui/GameIcon.vue'

const { part, noun } = defineProps<{ part: Role; noun: string }>()
const selection = useSelection()
const name = ref('')

async function suggest(): Promise<void> {
  name.value = (await send('character.suggestName')) ?? name.value
}

async function add(): Promise<void> {
  if (name.value.trim() === '') await suggest()
  const typed = name.value
  name.value = ''
  const id = await send('character.create', { name: typed, role: part })
  if (id) selection.select(id)
  else name.value = typed
}
</script>

<template>
  <form class="row" @submit.prevent="add">
    <input
      v-model="name"
      class="grow"
      :aria-label="`New ${noun}’s name`"
      :placeholder="`New ${noun}’s name`"
    />
    <button type="button" aria-label="Suggest a name" title="Suggest a name" @click="suggest">
      <GameIcon name="rolling-dices" />
    </button>
    <button class="primary">Add</button>
  </form>
</template>
