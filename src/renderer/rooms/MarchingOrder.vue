<script setup lang="ts">
import type { WhereView } from '@shared/contract/rooms'
import { send } from '../api/bridge'

const { where } = defineProps<{ where: WhereView }>()

function moveUp(place: number): unknown {
  const order = where.order.map(({ id }) => id)
  order.splice(place - 1, 0, ...order.splice(place, 1))
  return send('marching.set', { order })
}
</script>

<template>
  <label class="row" title="Drag any of them, and all go in single file">
    <input
      type="checkbox"
      :checked="where.movesAsOne"
      @change="send('marching.set', { movesAsOne: !where.movesAsOne })"
    />
    Move as one
  </label>
  <ol v-if="where.movesAsOne" class="wrap" aria-label="Marching order">
    <li v-for="({ id, name }, place) in where.order" :key="id">
      <button
        class="compact"
        :title="place > 0 ? 'Move forward' : 'Leads'"
        @click="place > 0 && moveUp(place)"
      >
        <span class="soft">{{ place + 1 }}</span> <span class="clipped">{{ name }}</span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
ol {
  flex-basis: 100%;
  margin: 0;
  padding: 0;
  list-style: none;
  gap: 0.2rem;
}

button {
  max-width: 9rem;
}
</style>
