<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { SUMMON } from '@shared/calls'
import type { FightView } from '@shared/contract/fights'
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'
import ForecastButton from '../forecast/ForecastButton.vue'
import { useMap } from '../stores/map-store'
import { useResolver } from '../stores/resolver-store'
import { useSelection } from '../stores/selection-store'
import { vRoving } from '../ui/roving'
import ElsewhereBar from './ElsewhereBar.vue'
import FighterName from './FighterName.vue'
import PlaceHeading from './PlaceHeading.vue'
import PreparedEncounters from './PreparedEncounters.vue'
import TimerPills from './TimerPills.vue'

const { fight } = defineProps<{ fight: FightView }>()
const map = useMap()
const resolver = useResolver()
const selection = useSelection()
const where = useView('where.view')
const order = useTemplateRef('order')

const isElsewhere = computed(
  () =>
    map.sceneId !== map.sceneList?.inUse &&
    map.party.length === 0 &&
    fight.cast.some(({ side }) => side === 'party'),
)
const fighters = computed(() => fight.cast.filter(({ isFighting }) => isFighting))

watch(
  () => fight.acting,
  () => order.value?.querySelector('.acting')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <section class="tracker" aria-label="Turn order">
    <div class="wrap">
      <h2 v-if="fight.heading" class="display grow">{{ fight.heading }}</h2>
      <PlaceHeading v-else-if="where" :where />
      <button class="compact" @click="resolver.start({ id: SUMMON })">Add foes</button>
      <ElsewhereBar v-if="map.scene && isElsewhere" :scene="map.scene" />
      <template v-else>
        <ActionButton v-if="where?.turn" :button="where.turn" tabindex="-1" class="compact" />
        <ForecastButton />
        <ActionButton v-for="button in fight.buttons" :key="button.label" :button class="compact" />
      </template>
    </div>
    <ol v-if="fighters.length > 0" ref="order" v-roving class="wrap scrolls">
      <li v-for="fighter in fighters" :key="fighter.id">
        <button
          class="compact"
          :class="[
            fighter.side,
            { acting: fighter.id === fight.acting, spent: fighter.spent, down: fighter.isDown },
          ]"
          :aria-current="fighter.id === fight.acting"
          :aria-pressed="selection.ids.includes(fighter.id)"
          :title="[fighter.name, fighter.note].filter(Boolean).join(': ')"
          @click="selection.onClick(fighter.id, $event)"
        >
          <FighterName :name="fighter.name" />
          <span v-if="fighter.badge" class="badge">
            <b>{{ fighter.badge }}</b> <small v-if="fight.unit">{{ fight.unit }}</small>
          </span>
        </button>
      </li>
    </ol>
    <div class="extras row">
      <TimerPills />
      <PreparedEncounters v-if="!fight.heading" />
    </div>
  </section>
</template>

<style scoped>
.tracker {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
  padding: 0.4rem 0.7rem;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

.extras {
  gap: 0.3rem;

  &:not(:has(*)) {
    display: none;
  }
}

h2 {
  font-size: 1.22rem;
}

/* Whole rows: two on a laptop, and more on a taller screen. */
ol.wrap {
  gap: 0.25rem;
  max-height: calc(round(down, 9vh, 1.97rem) - 0.2rem);

  button {
    max-width: 13rem;
    gap: 0.3rem;
    padding-right: 0.35rem;
    outline-offset: -2px;
  }
}

.party {
  box-shadow: inset 3px 0 var(--party);
}

.foes {
  box-shadow: inset 3px 0 var(--foes);
}

/* Set apart and named, so that it is never read as the number of "Goblin 3". */
.badge {
  flex: none;
  padding: 0 0.3rem;
  border-radius: 0.3rem;
  background: var(--plain-wash);
  color: var(--ink);
  font-size: var(--small);
  white-space: nowrap;
}

.acting::before {
  content: '▸' / '';
}

.spent,
.down {
  background: none;
  color: var(--ink-soft);
}

.down .name {
  text-decoration: line-through;
}
</style>
