<script setup lang="ts">
import { inject } from 'vue'
import type { BlockOf } from '@shared/blocks'
import { leftToRight } from '@shared/words'
import GameIcon from '../ui/GameIcon.vue'
import ActionButton from './ActionButton.vue'
import { carried, PRESS } from './controls'

defineProps<{ block: BlockOf<'list'> }>()
const isLive = inject(PRESS, null) !== null
</script>

<template>
  <ul v-if="block.items.length > 0" class="items">
    <li
      v-for="(item, index) in block.items"
      :key="index"
      :data-tone="item.tone ?? 'plain'"
      :draggable="isLive && item.give !== undefined"
      @dragstart="carried.call = item.give ?? null"
      @dragend="carried.call = null"
    >
      <GameIcon v-if="item.icon" :name="item.icon" class="soft" />
      <span class="words">
        <span class="toned">{{ leftToRight(item.text) }}</span>
        {{ ' ' }}<bdi v-if="item.detail" class="soft small" dir="ltr">{{ item.detail }}</bdi>
      </span>
      <span v-if="isLive && item.buttons" class="wrap">
        <ActionButton v-for="(button, at) in item.buttons" :key="at" :button class="compact" />
      </span>
    </li>
  </ul>
  <p v-else-if="block.empty" class="soft">{{ block.empty }}</p>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.15rem 0.45rem;
  padding: 0.2rem 0;

  & + & {
    border-top: 1px solid color-mix(in srgb, var(--line) 60%, transparent);
  }

  &[draggable='true'] {
    cursor: grab;
  }
}

.words {
  flex: 1 1 8rem;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
