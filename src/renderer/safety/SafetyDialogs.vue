<script setup lang="ts">
import { watch } from 'vue'
import { complain } from '../api/messages'
import { useDesk } from '../stores/desk-store'

const desk = useDesk()
watch(
  () => desk.view?.trouble?.message,
  (message) => message && complain(message),
)
</script>

<template>
  <span hidden />
</template>
