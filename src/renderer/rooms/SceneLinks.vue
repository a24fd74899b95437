<script setup lang="ts">
/** What a map is tied to: its table of wandering things, and its place on the overland. */
import { computed } from 'vue'
import type { Input } from '@shared/contract'
import type { Scene } from '@shared/map/scene'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { valueOf } from '../ui/value-of'

const { scene } = defineProps<{ scene: Scene }>()
const linkable = useView('record.linkable')

const ofKind = (wanted: string) =>
  computed(() => linkable.value?.filter(({ kind }) => kind === wanted) ?? [])
const [tables, places] = [ofKind('random-table'), ofKind('place')]

const set = (settings: Input<'scene.set'>['settings']): unknown =>
  send('scene.set', { scene: scene.id, settings })

const wander = (change: Partial<Scene['wandering']>): unknown =>
  set({ wandering: { ...scene.wandering, ...change } })

const TURNS = [1, 2, 3, 6]
</script>

<template>
  <label class="field">
    <span>Wandering table</span>
    <select
      :value="scene.wandering.tableId ?? ''"
      @change="wander({ tableId: valueOf($event) || null })"
    >
      <option value="">None</option>
      <option v-for="{ id, title } in tables" :key="id" :value="id">{{ title }}</option>
    </select>
  </label>
  <div v-if="scene.wandering.tableId" class="row">
    <select
      aria-label="Chance"
      :value="scene.wandering.chance"
      @change="wander({ chance: Number(valueOf($event)) })"
    >
      <option v-for="chance in 6" :key="chance" :value="chance">{{ chance }} in 6</option>
    </select>
    <select
      aria-label="How often"
      :value="scene.wandering.turns"
      @change="wander({ turns: Number(valueOf($event)) })"
    >
      <option v-for="turns in TURNS" :key="turns" :value="turns">
        {{ turns > 1 ? `every ${turns} turns` : 'every turn' }}
      </option>
    </select>
  </div>
  <label v-if="places.length > 0" class="field">
    <span>Entered from</span>
    <select :value="scene.placeId ?? ''" @change="set({ placeId: valueOf($event) || null })">
      <option value="">Nowhere on the overland</option>
      <option v-for="{ id, title } in places" :key="id" :value="id">{{ title }}</option>
    </select>
  </label>
</template>
