<script setup lang="ts">
import { computed } from 'vue'
import type { FighterView } from '@shared/contract/fights'
import { numeral } from '@shared/words'
import GaugeBar from '../blocks/GaugeBar.vue'
import { useSelection } from '../stores/selection-store'
import GameIcon from '../ui/GameIcon.vue'
import FighterName from './FighterName.vue'

const { fighter, isSmall } = defineProps<{ fighter: FighterView; isSmall?: boolean }>()
const selection = useSelection()

const state = computed(() =>
  [...new Set([fighter.note, ...fighter.conditions])].filter(Boolean).join(' · '),
)
</script>

<template>
  <button
    class="tile"
    :class="{ down: fighter.isDown, slim: isSmall }"
    :title="[fighter.name, state].filter(Boolean).join(': ')"
    :aria-pressed="selection.ids.includes(fighter.id)"
    @click="selection.onClick(fighter.id, $event)"
  >
    <span v-if="!isSmall" class="disc" :style="{ background: `var(--${fighter.side})` }">
      <GameIcon :name="fighter.icon" />
    </span>
    <span class="words grow">
      <span class="row">
        <b class="name grow"><FighterName :name="fighter.name" /></b>
        <span
          v-for="{ label, value, max } in fighter.gauges.slice(0, isSmall ? 1 : 2)"
          :key="label"
          class="small"
        >
          <span :class="isSmall ? 'unseen' : 'soft'">{{ label }}</span> {{ numeral(value) }}/{{
            max
          }}
        </span>
      </span>
      <GaugeBar v-if="fighter.gauges[0]" :gauge="fighter.gauges[0]" />
      <span v-if="state" class="soft small" :class="{ clipped: isSmall }">{{ state }}</span>
    </span>
  </button>
</template>

<style scoped>
.tile {
  gap: 0.6rem;
  padding: 0.4rem 0.6rem;
  text-align: left;

  &[aria-pressed='false'] {
    background: var(--card);
  }
}

.slim {
  position: relative;
  padding: 0.2rem 0.45rem 0.3rem;
  font-size: 0.93rem;
}

.disc {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.3rem;
  height: 2.3rem;
  border-radius: 50%;
  color: #fff;
  font-size: 1.3rem;
}

.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2rem;

  .row > span {
    white-space: nowrap;
  }
}

.down {
  .disc {
    filter: grayscale(1);
  }

  .name {
    text-decoration: line-through;
  }
}
</style>
