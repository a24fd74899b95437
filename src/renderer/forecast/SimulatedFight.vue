<script setup lang="ts">
import { ref } from 'vue'
import { leftToRight } from '@shared/words'
import { useView } from '../api/use-view'
import ModalDialog from '../ui/ModalDialog.vue'

const { encounter, seed, first } = defineProps<{
  encounter: string | null
  seed: number
  first: number
}>()
const number = ref(first)
const fight = useView('forecast.fight', () =>
  Number.isInteger(number.value) && number.value >= 1 && number.value <= 1e6
    ? { encounter, seed, number: number.value }
    : null,
)

const ENDINGS = { won: 'The fight is won.', lost: 'The fight is lost.', undecided: 'Nobody wins.' }
</script>

<template>
  <ModalDialog title="One simulated fight" width="44rem">
    <label class="row">
      Fight number <input v-model="number" type="number" min="1" />
      <b v-if="fight">{{ ENDINGS[fight.ending] }}</b>
    </label>
    <div v-for="(lines, index) in fight?.rounds" :key="index">
      <h3 class="caption">Round {{ index + 1 }}</h3>
      <p v-for="(line, at) in lines" :key="at">{{ leftToRight(line) }}</p>
    </div>
  </ModalDialog>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}

input {
  width: 6rem;
}
</style>
