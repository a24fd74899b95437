<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Button } from '@shared/calls'
import type { CalendarDate, CalendarEvent } from '@shared/road/calendar'
import { count, leftToRight } from '@shared/words'
import { useView } from '../../api/use-view'
import MarkdownText from '../../page/MarkdownText.vue'
import { useResolver } from '../../stores/resolver-store'
import ModalDialog from '../../ui/ModalDialog.vue'
import EventDialog from './EventDialog.vue'

const { day } = defineProps<{ day: number; monthWord: string }>()
const emit = defineEmits<{ close: [] }>()
const resolver = useResolver()
const view = useView('calendar.day', () => ({ day }))
const editing = shallowRef<CalendarEvent | null>(null)

const distant = (days: number): string =>
  days === 0 ? 'Today' : days > 0 ? `In ${count(days, 'day')}` : `${count(-days, 'day')} ago`

function addEvent(date: CalendarDate): void {
  editing.value = {
    id: '',
    title: '',
    notes: '',
    isSecret: false,
    date,
    repeats: 'never',
    everyDays: 7,
  }
}

function press(button: Button): void {
  emit('close')
  void resolver.press(button)
}
</script>

<template>
  <ModalDialog v-if="view" :title="view.label" width="42rem" @close="emit('close')">
    <p class="soft">{{ [distant(view.daysAhead), ...view.facts].join(' · ') }}</p>
    <div v-for="event in view.events" :key="event.id" class="card">
      <button class="bare link" @click="editing = event">
        <b>{{ event.title }}</b>
      </button>
      <span v-if="event.isSecret" class="pill" data-tone="warn">Secret</span>
      <MarkdownText class="page-text soft" audience="gm" :source="event.notes" />
    </div>
    <div><button @click="addEvent(view.date)">Add an event</button></div>
    <ol v-if="view.entries.length > 0" class="entries" aria-label="The log of this day">
      <li v-for="{ id, moment, text, isSecret } in view.entries" :key="id">
        <span class="soft">{{ moment }}</span>
        <span
          ><span v-if="isSecret" class="pill" data-tone="warn">GM only</span>
          {{ leftToRight(text) }}</span
        >
      </li>
    </ol>
    <EventDialog v-if="editing" :event="editing" :month-word @close="editing = null" />
    <template v-if="view.buttons.length > 0" #footer>
      <button v-for="button in view.buttons" :key="button.label" @click="press(button)">
        {{ button.label }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.card .pill {
  margin-left: 0.5rem;
}

.entries li {
  display: grid;
  grid-template-columns: 5.5rem 1fr;
  padding-block: 0.1rem;
}
</style>
