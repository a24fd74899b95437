<script setup lang="ts">
/** The date, turn order, supplies, rolls and panels, round the edges of the screen. */
import { computed } from 'vue'
import type { Overlays } from '@shared/display/view'
import PanelCard from '../blocks/PanelCard.vue'
import GameIcon from '../ui/GameIcon.vue'
import WeightyText from '../ui/WeightyText.vue'
import PartyPanel from './PartyPanel.vue'

/** More would cover the map. */
const MOST_TURNS = 10

const { overlays } = defineProps<{ overlays: Overlays }>()

/** A long order is shown from whoever is acting, and without the fallen. */
const turns = computed(() => {
  const order = overlays.turns?.order ?? []
  if (order.length <= MOST_TURNS) return { shown: order, more: 0 }
  const standing = order.filter(({ isDown, isActing }) => isActing || !isDown)
  const acting = standing.findIndex(({ isActing }) => isActing)
  const start = Math.max(0, acting)
  const coming = [...standing.slice(start), ...standing.slice(0, start)]
  return { shown: coming.slice(0, MOST_TURNS), more: Math.max(0, coming.length - MOST_TURNS) }
})
</script>

<template>
  <div class="overlays">
    <section v-if="overlays.turns" class="turns card wrap" aria-label="Turn order">
      <b class="display">{{ overlays.turns.heading }}</b>
      <b v-if="overlays.turns.phase" class="phase">{{ overlays.turns.phase }}</b>
      <span
        v-for="(turn, index) in turns.shown"
        :key="index"
        class="turn row"
        :class="{ down: turn.isDown }"
        :style="{ background: turn.colour ?? `var(--${turn.side})` }"
        :aria-current="turn.isActing || undefined"
      >
        <GameIcon :name="turn.icon" /> <bdi class="name clipped">{{ turn.name }}</bdi>
        <b v-if="turn.badge" class="badge">{{ turn.badge }}</b>
      </span>
      <span v-if="turns.more > 0" class="soft">and {{ turns.more }} more</span>
    </section>
    <section v-if="overlays.date" class="date card" aria-label="Date">
      <p class="display">{{ overlays.date.day }}</p>
      <p class="wrap soft">
        {{ overlays.date.moment }}
        <span v-for="{ label, icon } in overlays.date.sky" :key="label">
          · <GameIcon :name="icon" /> {{ label }}
        </span>
      </p>
    </section>
    <div class="panels stack">
      <PanelCard v-for="(panel, index) in overlays.panels" :key="index" :panel />
    </div>
    <div class="rolls stack" role="log" aria-label="Rolls">
      <p v-for="{ id, text, weight } in overlays.rolls" :key="`${id} ${text}`" class="card">
        <WeightyText :weight>{{ text }}</WeightyText>
      </p>
    </div>
    <section v-if="overlays.supplies.length > 0" class="supplies card" aria-label="Supplies">
      <template v-for="{ name, supplies } in overlays.supplies" :key="name">
        <p class="caption">{{ name }}</p>
        <p v-for="{ icon, text, lasts, tone } in supplies" :key="icon" class="row">
          <GameIcon :name="icon" /> <span class="grow">{{ text }}</span>
          <span class="pill" :data-tone="tone">{{ lasts }}</span>
        </p>
      </template>
    </section>
    <PartyPanel
      v-if="overlays.party.length > 0"
      class="members"
      :members="overlays.party"
      is-strip
    />
  </div>
</template>

<style scoped>
.overlays {
  position: absolute;
  inset: 0.8rem;
  display: grid;
  grid-template:
    'turns date' auto
    'panels panels' minmax(0, 1fr)
    'rolls supplies' auto / minmax(0, 1fr) auto;
  align-items: start;
  gap: 0.6rem;
}

.turns {
  grid-area: turns;
  justify-self: start;
  padding: 0.4rem 0.7rem;
}

.turn {
  gap: 0.3rem;
  padding: 0.1rem 0.5rem;
  border-radius: 0.4rem;
  color: #fff;

  &[aria-current] {
    outline: 0.15rem solid var(--accent-ink);
    font-weight: 700;
  }

  &.down {
    opacity: 0.55;
    text-decoration: line-through;
  }
}

.phase {
  margin-right: 0.4rem;
  color: var(--accent-ink);
}

/* Set apart, so that Wren with 2 AP does not read like Ghoul 2. */
.badge {
  margin-left: 0.15rem;
  padding: 0 0.45rem;
  border-radius: 1rem;
  background: #f6ecd4;
  color: #17130d;
  font-size: 0.85em;
  white-space: nowrap;
}

.members {
  grid-area: 4 / 1 / auto / -1;
}

.name {
  max-width: 9rem;
}

.date {
  grid-area: date;
  padding-block: 0.4rem;
}

.panels {
  grid-area: panels;
  place-self: center end;
  width: 23rem;
  zoom: 1.5;
}

.rolls {
  --gap: 0.3rem;

  grid-area: rolls;
  align-items: start;
  align-self: end;
  max-width: 42rem;

  p {
    padding-block: 0.35rem;
    animation: fade 1s 30s forwards;
  }
}

.supplies {
  grid-area: supplies;
  place-self: end;
}

@keyframes fade {
  to {
    opacity: 0;
  }
}
</style>
