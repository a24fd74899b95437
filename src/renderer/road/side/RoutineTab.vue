<script setup lang="ts">
/** What a group does each day unless told otherwise, and what else it can do. */
import type { FieldValue } from '@shared/fields'
import { LODGING_NAMES, LODGINGS } from '@shared/road/hexes'
import type { PlanView } from '@shared/road/views'
import type { Input } from '@shared/contract'
import { ask, succeeds } from '../../api/bridge'
import ActionButton from '../../blocks/ActionButton.vue'
import { usePrinting } from '../../printing/printing-store'
import FieldControl from '../../ui/FieldControl.vue'
import { flagField, numberField } from '../../ui/fields'

const { plan } = defineProps<{ plan: PlanView }>()

const printing = usePrinting()

const change = (changes: Input<'road.setRoutine'>): Promise<unknown> =>
  ask('road.setRoutine', { group: plan.id, ...changes })

const setFlag = (key: string, value: FieldValue): Promise<unknown> => change({ [key]: value })

function setMiles(watch: string, typed: FieldValue): Promise<unknown> {
  const ownPace = plan.watches.map(({ name, miles }) => (name === watch ? Number(typed) : miles))
  return change({ pace: 'own', ownPace, isHalted: false })
}

function setHabit(habit: string, wanted: FieldValue): Promise<unknown> {
  const kept = plan.habits.filter(({ value, isOn }) => (value === habit ? wanted : isOn))
  return change({ habits: kept.map(({ value }) => value) })
}
</script>

<template>
  <div class="wrap">
    <ActionButton v-for="button in plan.buttons" :key="button.label" class="compact" :button />
    <button class="compact" @click="printing.open('travel')">Print a travel sheet</button>
  </div>
  <section class="card stack" aria-label="Each day">
    <h3 class="caption">Miles each day, on a good road</h3>
    <div class="row">
      <FieldControl
        v-for="{ name, miles } in plan.watches"
        :key="name"
        :owner="plan.id"
        class="grow"
        :field="numberField(name, name, miles, { min: 0, max: 1000 })"
        :save="setMiles"
      />
    </div>
    <div class="wrap" role="group" aria-label="Nights">
      <button
        v-for="lodging in LODGINGS"
        :key="lodging"
        class="compact"
        :aria-pressed="plan.lodging === lodging"
        @click="succeeds('road.setRoutine', { group: plan.id, lodging })"
      >
        {{ LODGING_NAMES[lodging] }}
      </button>
    </div>
    <p v-if="plan.lodgingTonight !== plan.lodging" class="soft small">
      Where they are now:
      {{ LODGING_NAMES[plan.lodgingTonight].toLowerCase() }}.
    </p>
    <div class="flags">
      <FieldControl
        :owner="plan.id"
        :field="flagField('isHalted', 'Halted', plan.isHalted, 'Days pass with no marching')"
        :save="setFlag"
      />
      <FieldControl
        v-if="!plan.hasRoute"
        :owner="plan.id"
        :field="flagField('isOffRoad', 'Off the road', plan.isOffRoad)"
        :save="setFlag"
      />
      <FieldControl
        v-for="{ value, label, hint, isOn } in plan.habits"
        :key="value"
        :owner="plan.id"
        :field="flagField(value, label, isOn, hint)"
        :save="setHabit"
      />
    </div>
  </section>
  <div v-if="plan.travellers.length > 0" class="card">
    <table class="ruled" aria-label="Rations">
      <thead>
        <tr>
          <th>Rations</th>
          <th>Needs them</th>
          <th>Pack is shared</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, eats, shares } in plan.travellers" :key="id">
          <td>{{ name }}</td>
          <td>
            <input
              type="checkbox"
              :checked="eats"
              :aria-label="`${name} needs rations`"
              @change="succeeds('road.setTraveller', { id, eats: !eats })"
            />
          </td>
          <td>
            <input
              type="checkbox"
              :checked="shares"
              :aria-label="`${name}’s pack is shared`"
              @change="succeeds('road.setTraveller', { id, shares: !shares })"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.flags {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.8rem;
  margin-left: -0.25rem;
}

.flags :deep(.flag) {
  gap: 0.2rem;
  min-height: 1.6rem;
}
</style>
