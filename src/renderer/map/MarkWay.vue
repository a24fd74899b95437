<script setup lang="ts">
/** What can be done with stairs or a hidden thing, on the map and on its page alike. */
import type { Mark } from '@shared/map/scene'
import { send } from '../api/bridge'
import { useMap } from '../stores/map-store'
import { useResolver } from '../stores/resolver-store'
import { valueOf } from '../ui/value-of'

const { mark } = defineProps<{ mark: Mark }>()
const [map, resolver] = [useMap(), useResolver()]

const change = (changed: Partial<Mark>): unknown =>
  send('marks.set', { mark: { ...mark, ...changed } })

const go = (to: string): unknown =>
  resolver.start({ id: 'go-to-map', answers: { map: to, stairs: mark.id } }, true)
</script>

<template>
  <template v-if="mark.kind === 'stairs'">
    <label class="row soft small">
      Leads to
      <select :value="mark.leadsTo ?? ''" @change="change({ leadsTo: valueOf($event) || null })">
        <option value="">Nowhere yet</option>
        <option v-for="{ id, name } in map.otherScenes" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <button v-if="mark.leadsTo" class="compact primary" @click="go(mark.leadsTo)">Go there</button>
  </template>
  <template v-else-if="mark.kind === 'trap'">
    <button
      class="compact"
      title="The players see it on their map, and it halts nobody"
      :aria-pressed="!mark.isSecret"
      @click="change({ isSecret: !mark.isSecret })"
    >
      Found
    </button>
    <button v-if="mark.isSprung" class="compact" @click="change({ isSprung: false })">
      Set it again
    </button>
  </template>
</template>

<style scoped>
select {
  max-width: 11rem;
}
</style>
