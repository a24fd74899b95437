<script setup lang="ts">
import { computed } from 'vue'
import type { DayCell, JourneyDay, Mark } from '@shared/road/views'
import { count } from '@shared/words'
import GameIcon from '../../ui/GameIcon.vue'
import { gravestOf } from '../../ui/tones'

const { cell, plan, today } = defineProps<{
  cell: DayCell
  today: number
  /** What the forecast expects of it. */
  plan?: JourneyDay
  isSmall: boolean
}>()

const marks = computed((): Mark[] => [
  ...(plan?.notes ?? []).flatMap(({ brief, tone }) => (brief ? { text: brief, tone } : [])),
  ...cell.omens.map(({ label }): Mark => ({ text: label, tone: 'arcane' })),
  ...cell.marks,
])
const miles = computed(() => cell.miles + (plan?.miles ?? 0))
const sign = computed(() => cell.omens[0] ?? cell.weather)

const description = computed(() =>
  [
    cell.label,
    cell.day === today && 'today',
    cell.weather?.label,
    ...cell.moons.map(({ label }) => label),
    ...marks.value.map(({ text, isSecret }) => (isSecret ? `${text} (secret)` : text)),
    cell.miles > 0 && count(cell.miles, 'mile'),
    plan?.miles && `${count(plan.miles, 'mile')} planned`,
    cell.meals > 0 && `${count(cell.meals, 'ration')} eaten`,
  ]
    .filter(Boolean)
    .join(', '),
)
</script>

<template>
  <button
    class="tile"
    :class="{ past: cell.day < today, tiny: isSmall, marked: marks.length > 0 }"
    :data-tone="gravestOf(marks)"
    :aria-current="cell.day === today ? 'date' : undefined"
    :title="description"
  >
    <span class="unseen">{{ description }}</span>
    <span v-if="isSmall" class="clipped" aria-hidden="true">{{ cell.heading }}</span>
    <template v-else>
      <span class="line" aria-hidden="true">
        <b class="grow clipped">{{ cell.heading }}</b>
        <i
          v-for="{ label, isFull } in cell.moons"
          :key="label"
          class="moon"
          :class="{ full: isFull }"
        />
        <GameIcon
          v-if="sign"
          :name="sign.icon"
          class="sign toned"
          :data-tone="cell.omens[0] ? 'arcane' : 'faint'"
        />
      </span>
      <span class="marks" aria-hidden="true">
        <span
          v-for="({ text, tone, isSecret }, index) in marks"
          :key="index"
          class="toned"
          :data-tone="tone"
        >
          <GameIcon v-if="isSecret" name="sight-disabled" /> {{ text }}
        </span>
      </span>
      <span v-if="miles > 0 || cell.meals > 0" class="line tally soft" aria-hidden="true">
        <span class="grow" :class="{ expected: plan?.miles }">{{
          miles > 0 ? `${miles} mi` : ''
        }}</span>
        <template v-if="cell.meals > 0"><GameIcon name="bread" />{{ cell.meals }}</template>
      </span>
    </template>
  </button>
</template>

<style scoped>
.tile {
  position: relative;
  flex-direction: column;
  align-items: stretch;
  gap: 0;
  min-width: 0;
  padding: 0.2rem 0.3rem 0.15rem;
  background: var(--card);
  font-size: 0.8rem;
  line-height: 1.18;
  text-align: left;
}

.past {
  background: none;
}

.tile[aria-current],
.tile[aria-current]:hover:enabled {
  border-color: var(--accent-line);
  box-shadow: 0 0 0 1px var(--accent-line);
}

.line {
  display: flex;
  align-items: center;
  gap: 0.15rem;
}

b,
.sign {
  font-size: 1.02rem;
}

.marks {
  flex: 1;
  min-height: 0;
  margin-right: -0.25rem;
  overflow: hidden;
  /* A busy day must not stretch its month. What does not fit fades out, and is in the tooltip. */
  contain: size;
  mask: linear-gradient(to top, transparent, #000 0.45rem);

  span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
}

.expected {
  font-style: italic;
}

.moon {
  width: 0.7rem;
  height: 0.7rem;
  border: 1px solid var(--ink-soft);
  border-radius: 50%;
  background: #14120f;

  &.full {
    background: #fff6dc;
  }
}

.tiny {
  min-height: 1.45rem;
  padding: 0;
  border-radius: 0.25rem;
  text-align: center;

  &.marked {
    background: var(--tone-wash);
    color: var(--tone);
    font-weight: 700;
    text-decoration: underline;
  }
}
</style>
