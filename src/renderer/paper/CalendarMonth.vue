<script setup lang="ts">
/** A month to write in. A small one has room only for numbers, and lists its events beneath. */
import { computed } from 'vue'
import type { PaperDay, PaperMonth } from '@shared/print/printouts'

const WITHOUT_WEEKS = 10

const { month } = defineProps<{ month: PaperMonth; isSmall: boolean }>()

const eventsOn = ({ notes, secrets }: PaperDay): string[] => [
  ...notes,
  ...secrets.map((secret) => `${secret} (secret)`),
]

/** Each event once, with all the days on which it falls. */
const events = computed(() =>
  Map.groupBy(
    month.days.flatMap((day) => eventsOn(day).map((text) => ({ text, on: day.heading }))),
    ({ text }) => text,
  ),
)

/** A day outside the week has a row to itself. */
const columnOf = ({ column }: PaperDay): string | number =>
  month.week.length === 0 ? 'auto' : column === null ? '1 / -1' : column + 1
</script>

<template>
  <section
    :class="{ compact: isSmall }"
    :style="{ '--columns': month.week.length || WITHOUT_WEEKS }"
  >
    <h2 v-if="isSmall" class="rubric">{{ month.name }}</h2>
    <p v-if="month.week.length > 0" class="week soft">
      <span v-for="(weekday, index) in month.week" :key="index" class="clipped">
        {{ isSmall ? weekday.slice(0, 2) : weekday }}
      </span>
    </p>
    <ol>
      <li
        v-for="(day, index) in month.days"
        :key="index"
        :class="{ eventful: eventsOn(day).length > 0 }"
        :style="{ gridColumn: columnOf(day) }"
      >
        <b>{{ day.heading }}</b>
        <small v-for="{ label, isFull } in day.moons" :key="label" class="moon">
          {{ isFull ? '○' : '●' }} {{ isSmall ? '' : label }}
        </small>
        <small v-for="text in isSmall ? [] : eventsOn(day)" :key="text">{{ text }}</small>
      </li>
    </ol>
    <p v-for="[text, days] in isSmall ? events : []" :key="text" class="event">
      <b>{{ days.map(({ on }) => on).join(', ') }}</b> {{ text }}
    </p>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  gap: 0.15em;
  break-inside: avoid;
}

.week,
ol {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
}

.week {
  font-size: 0.85em;
  text-align: center;
}

ol {
  flex: 1;
  grid-auto-rows: 1fr;
  margin: 0;
  padding: 0 0.75pt 0.75pt 0;
}

/* Neighbours share a line, and an empty place at either end of the month has none. */
li {
  display: flex;
  flex-direction: column;
  margin: 0 -0.75pt -0.75pt 0;
  padding: 0.25em 0.35em;
  border: 0.75pt solid var(--line-strong);
  line-height: 1.2;
  overflow-wrap: anywhere;
}

small,
.event {
  font-size: 0.8em;
  line-height: 1.25;
}

small:not(.moon) {
  color: var(--rubric);
}

.compact {
  ol {
    flex: none;
  }

  li {
    flex-flow: row wrap;
    align-items: center;
    justify-content: center;
    padding: 0.3em 0;
    border-color: var(--line);
    font-size: 0.85em;
  }

  li b {
    font-weight: 400;
  }

  .eventful {
    background: var(--plain-wash);

    b {
      font-weight: 700;
      text-decoration: underline;
    }
  }
}
</style>
