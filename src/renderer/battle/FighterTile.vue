<script setup lang="ts">
import type { FighterView } from '@shared/contract/fights'
import { numeral } from '@shared/words'
import GaugeBar from '../blocks/GaugeBar.vue'
import { useSelection } from '../stores/selection-store'
import GameIcon from '../ui/GameIcon.vue'

defineProps<{ fighter: FighterView }>()
const selection = useSelection()
</script>

<template>
  <button
    class="tile"
    :class="{ down: fighter.isDown }"
    :aria-pressed="fighter.id === selection.id"
    @click="selection.click(fighter.id)"
  >
    <span class="disc" :style="{ background: `var(--${fighter.side})` }">
      <GameIcon :name="fighter.icon" />
    </span>
    <span class="words grow">
      <span class="row">
        <b class="name grow clipped">{{ fighter.name }}</b>
        <span
          v-for="{ label, value, max } in fighter.gauges.slice(0, 2)"
          :key="label"
          class="small"
        >
          <span class="soft">{{ label }}</span> {{ numeral(value) }}/{{ max }}
        </span>
      </span>
      <GaugeBar v-if="fighter.gauges[0]" :gauge="fighter.gauges[0]" />
      <span v-if="fighter.note || fighter.conditions.length > 0" class="soft small">
        {{ [...new Set([fighter.note, ...fighter.conditions])].filter(Boolean).join(' · ') }}
      </span>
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
