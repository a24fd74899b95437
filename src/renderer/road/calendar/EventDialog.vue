<script setup lang="ts">
import { reactive } from 'vue'
import type { CalendarEvent } from '@shared/road/calendar'
import { succeeds } from '../../api/bridge'
import { useView } from '../../api/use-view'
import PageEditor from '../../page/PageEditor.vue'
import EditorDialog from '../../ui/EditorDialog.vue'
import DateFields from './DateFields.vue'

const { event } = defineProps<{ event: CalendarEvent; monthWord: string }>()
const setup = useView('calendar.setup')
const draft = reactive(structuredClone(event))
</script>

<template>
  <EditorDialog
    :title="event.title || 'A new event'"
    :save="() => succeeds('event.save', { event: draft })"
    :remove="event.id ? () => succeeds('event.remove', { id: event.id }) : undefined"
  >
    <label class="field"
      ><span>What happens</span><input v-model="draft.title" required maxlength="200"
    /></label>
    <DateFields
      v-if="setup"
      v-model="draft.date"
      label="On"
      :months="setup.definition.months"
      :month-word
    />
    <div class="row">
      <label class="field grow">
        <span>Repeats</span>
        <select v-model="draft.repeats">
          <option value="never">Never</option>
          <option value="days">Every so many days</option>
          <option value="monthly">Every {{ monthWord }}</option>
          <option value="yearly">Every year</option>
        </select>
      </label>
      <label v-if="draft.repeats === 'days'" class="field">
        <span>Days apart</span>
        <input v-model="draft.everyDays" type="number" min="1" required />
      </label>
    </div>
    <div class="field">
      <span>Notes, for you alone</span>
      <PageEditor v-model="draft.notes" label="Notes, for you alone" />
    </div>
    <label class="row"
      ><input v-model="draft.isSecret" type="checkbox" /> Secret from the players</label
    >
  </EditorDialog>
</template>
