<script setup lang="ts">
import { computed } from 'vue'
import type { PlanView } from '@shared/road/views'
import { send } from '../../api/bridge'

const { plan } = defineProps<{ plan: PlanView }>()

const watchers = computed(() => plan.travellers.filter(({ vigil }) => vigil !== null))
const taken = computed(() => watchers.value.reduce((sum, { vigil }) => sum + (vigil ?? 0), 0))

const setVigil = (vigil: Record<string, number> | null): unknown =>
  send('road.setRoutine', { group: plan.id, vigil })

/** One more share for them, from whoever else has most. Past the whole vigil, back to none. */
function give(id: string): void {
  const whole = plan.vigil?.shares ?? 0
  const shares = new Map(watchers.value.map((each) => [each.id, each.vigil ?? 0]))
  const [donor] = [...shares].filter(([other]) => other !== id).sort(([, a], [, b]) => b - a)
  const theirs = ((shares.get(id) ?? 0) + 1) % (whole + 1)
  shares.set(id, theirs)
  if (theirs > 0 && taken.value >= whole && donor?.[1]) shares.set(donor[0], donor[1] - 1)
  setVigil(Object.fromEntries(shares))
}
</script>

<template>
  <section v-if="plan.vigil" class="card" aria-label="Vigil">
    <div class="row">
      <h3 class="caption grow">
        Vigil: {{ taken }} of {{ plan.vigil.shares }} {{ plan.vigil.unit }} shared
      </h3>
      <button v-if="plan.vigil.isChosen" class="bare link small soft" @click="setVigil(null)">
        Freshest
      </button>
    </div>
    <div class="wrap">
      <button
        v-for="{ id, name, vigil } in watchers"
        :key="id"
        class="compact quiet"
        :title="`Give ${name} another share`"
        @click="give(id)"
      >
        <bdi class="clipped">{{ name }}</bdi> <b>{{ vigil }}</b>
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  padding-block: 0.45rem 0.2rem;
}

.wrap {
  justify-content: space-between;
  gap: 0;
  margin-inline: -0.5rem;
}

button {
  max-width: 11rem;
}

b {
  color: var(--ink);
}
</style>
