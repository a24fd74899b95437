<script setup lang="ts">
import { computed, ref } from 'vue'
import { messageOf } from '@shared/refusal'
import type { CalendarDefinition, MonthDefinition, Moon } from '@shared/road/calendar'
import type { CalendarSetup } from '@shared/road/views'
import { count } from '@shared/words'
import { succeeds } from '../../api/bridge'
import { complain } from '../../api/messages'
import EditorDialog from '../../ui/EditorDialog.vue'
import RowsEditor from '../../ui/RowsEditor.vue'
import { definitionOf, formOf } from './calendar-form'
import type { LeapDayForm } from './calendar-form'
import DateFields from './DateFields.vue'
import { readList } from './leap-rules'

const { setup } = defineProps<{ setup: CalendarSetup }>()
const form = ref(formOf(setup.definition))
const today = ref({ ...setup.today })

const newMonth = (): MonthDefinition => ({
  name: '',
  days: 30,
  isIntercalary: false,
  week: [],
  every: 1,
  offset: 0,
})
const newMoon = (): Moon => ({
  name: '',
  cycle: 28,
  shift: 0,
  phases: 8,
  rounding: 'round',
  sequence: [],
  isSecret: false,
})
const newLeapDay = (): LeapDayForm => ({
  name: '',
  month: form.value.months.at(-1),
  rules: '4',
  isIntercalary: false,
  after: 0,
  isNumbered: true,
  weekday: '',
})

const yearLength = computed(() => {
  const { months, monthWord } = form.value
  const days = months.reduce((sum, month) => sum + (month.every === 1 ? Number(month.days) : 0), 0)
  return `${count(months.length, monthWord)}, ${count(days, 'day')}`
})

function startFrom(definition: CalendarDefinition): void {
  form.value = formOf(definition)
  today.value = { ...today.value, month: 0, day: 1 }
}

async function save(): Promise<boolean> {
  try {
    return await succeeds('calendar.adopt', {
      definition: definitionOf(form.value),
      today: today.value,
    })
  } catch (error) {
    complain(messageOf(error))
    return false
  }
}
</script>

<template>
  <EditorDialog title="Calendar" width="56rem" :save>
    <div class="row top">
      <label class="field grow"
        ><span>Name</span><input v-model="form.name" required maxlength="120"
      /></label>
      <label class="field"
        ><span>A month is called a</span><input v-model="form.monthWord" required maxlength="120"
      /></label>
      <button v-for="each in setup.builtIn" :key="each.name" type="button" @click="startFrom(each)">
        Use {{ each.name }}
      </button>
    </div>
    <div class="row top">
      <DateFields
        v-model="today"
        label="Today is (no time passes)"
        :months="form.months"
        :month-word="form.monthWord"
      />
      <button
        v-if="setup.inStep?.calendar === form.name"
        type="button"
        title="The date that today stands for in the game’s world"
        @click="today = { ...setup.inStep.date }"
      >
        From the real date
      </button>
    </div>

    <h3 class="caption">The week</h3>
    <div class="row">
      <label class="field grow">
        <span>Weekdays, with commas between</span><input v-model="form.week" placeholder="None" />
      </label>
      <label v-if="readList(form.week).length > 0" class="field">
        <span>The first year began on</span>
        <select v-model="form.firstWeekday">
          <option v-for="(name, index) in readList(form.week)" :key="index" :value="index">
            {{ name }}
          </option>
        </select>
      </label>
    </div>
    <div class="row">
      <label
        ><input v-model="form.weeksRunOn" type="checkbox" /> Weeks run on from
        {{ form.monthWord }} to {{ form.monthWord }}</label
      >
      <label><input v-model="form.hasYearZero" type="checkbox" /> There is a year 0</label>
      <label
        ><input v-model="form.writesDayFirst" type="checkbox" /> The day is written first</label
      >
    </div>

    <h3 class="caption">{{ yearLength }}</h3>
    <RowsEditor
      v-slot="{ row }"
      v-model="form.months"
      :noun="form.monthWord"
      :blank="newMonth"
      :columns="{
        Name: '1fr',
        Days: '5rem',
        'Every … years': '6.5rem',
        'From year': '6rem',
        'Outside the week': '8rem',
      }"
      is-ordered
    >
      <input v-model="row.name" required aria-label="Name" />
      <input v-model="row.days" type="number" min="1" max="2000" required aria-label="Days" />
      <input v-model="row.every" type="number" min="1" required aria-label="Every so many years" />
      <input
        v-model="row.offset"
        type="number"
        required
        aria-label="From year"
        :disabled="row.every === 1"
      />
      <input v-model="row.isIntercalary" type="checkbox" aria-label="Outside the week" />
    </RowsEditor>

    <h3 class="caption">Leap days</h3>
    <RowsEditor
      v-slot="{ row }"
      v-model="form.leapDays"
      noun="leap day"
      :blank="newLeapDay"
      :columns="{
        Name: '1fr',
        In: '9rem',
        'Every … years': '11rem',
        'Outside the week': '8rem',
        'After day': '5rem',
        Numbered: '5rem',
      }"
    >
      <input v-model="row.name" aria-label="Name" placeholder="None" />
      <select v-model="row.month" aria-label="In">
        <option v-for="(month, index) in form.months" :key="index" :value="month">
          {{ month.name }}
        </option>
      </select>
      <input
        v-model="row.rules"
        required
        aria-label="Every so many years"
        placeholder="4, not 100, 400"
      />
      <input v-model="row.isIntercalary" type="checkbox" aria-label="Outside the week" />
      <input
        v-model="row.after"
        type="number"
        min="0"
        aria-label="After day"
        :disabled="!row.isIntercalary"
      />
      <input v-model="row.isNumbered" type="checkbox" aria-label="Numbered" />
    </RowsEditor>

    <h3 class="caption">Moons</h3>
    <RowsEditor
      v-slot="{ row }"
      v-model="form.moons"
      noun="moon"
      :blank="newMoon"
      :columns="{ Name: '1fr', 'Days a cycle': '10rem', 'Days shifted': '10rem', Secret: '4rem' }"
    >
      <input v-model="row.name" required aria-label="Name" />
      <input
        v-model="row.cycle"
        type="number"
        min="0.01"
        step="any"
        required
        aria-label="Days a cycle"
      />
      <input v-model="row.shift" type="number" step="any" required aria-label="Days shifted" />
      <input v-model="row.isSecret" type="checkbox" aria-label="Secret from the players" />
    </RowsEditor>
  </EditorDialog>
</template>

<style scoped>
.top {
  align-items: end;
}

h3 {
  margin-top: 0.5rem;
}

input:disabled {
  opacity: 0.4;
}
</style>
