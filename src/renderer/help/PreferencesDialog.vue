<script setup lang="ts">
import type { AppView } from '@shared/contract/app'
import { send } from '../api/bridge'
import ModalDialog from '../ui/ModalDialog.vue'

defineProps<{ app: AppView }>()

const CHOICES = [
  {
    key: 'theme',
    label: 'Theme',
    options: [
      ['dark', 'Dark'],
      ['light', 'Light'],
      ['system', 'As the computer is'],
    ],
  },
  {
    key: 'textSize',
    label: 'Text size',
    options: [
      [90, 'Small'],
      [100, 'Usual'],
      [112, 'Large'],
      [125, 'Largest'],
    ],
  },
  {
    key: 'paper',
    label: 'Paper',
    options: [
      ['A4', 'A4'],
      ['Letter', 'Letter'],
    ],
  },
  {
    key: 'rollsGmDice',
    label: 'The GM’s own dice',
    options: [
      [false, 'I type what they show'],
      [true, 'They roll themselves'],
    ],
  },
] as const
</script>

<template>
  <ModalDialog title="Preferences">
    <div
      v-for="{ key, label, options } in CHOICES"
      :key
      class="field"
      role="group"
      :aria-label="label"
    >
      <span>{{ label }}</span>
      <div class="wrap">
        <button
          v-for="[value, name] in options"
          :key="name"
          :aria-pressed="app.preferences[key] === value"
          @click="send('app.prefer', { [key]: value })"
        >
          {{ name }}
        </button>
      </div>
    </div>
  </ModalDialog>
</template>
