<script setup lang="ts">
import { useJournal } from './journal-store'
import NoteConnections from './NoteConnections.vue'
import SessionRecap from './SessionRecap.vue'

const journal = useJournal()
</script>

<template>
  <NoteConnections v-if="journal.page === 'notes'" />
  <SessionRecap v-else />
</template>
