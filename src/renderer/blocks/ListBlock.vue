<script setup lang="ts">
import { inject } from 'vue'
import type { BlockOf } from '@shared/blocks'
import { leftToRight } from '@shared/words'
import GameIcon from '../ui/GameIcon.vue'
import ActionButton from './ActionButton.vue'
import { carried, OPEN_STACK, PRESS } from './controls'

defineProps<{ block: BlockOf<'list'> }>()
const isLive = inject(PRESS, null) !== null
const openStack = inject(OPEN_STACK, null)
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
        <button
          v-if="item.stack && openStack"
          class="bare toned"
          title="All about it"
          @click="openStack(item.stack)"
        >
          {{ leftToRight(item.text) }}
        </button>
        <span v-else class="toned">{{ leftToRight(item.text) }}</span>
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

button.bare {
  display: inline;
  text-align: left;
  text-decoration: underline dotted var(--line-strong);
  text-underline-offset: 0.2em;
}

.words {
  flex: 1 1 8rem;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
