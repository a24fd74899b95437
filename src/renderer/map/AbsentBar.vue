<script setup lang="ts">
/** Offers a token to those in play who have none on this map. */
import type { Likeness } from '@shared/contract/characters'
import { send } from '../api/bridge'
import PopMenu from './PopMenu.vue'

const MOST_BUTTONS = 3

const { sceneId } = defineProps<{ sceneId: string; absent: Likeness[] }>()

const bringOn = (who: Likeness[]): unknown =>
  send('tokens.place', { scene: sceneId, places: who.map(({ id }) => ({ id })) })
</script>

<template>
  <section class="wrap" aria-label="Not on this map">
    <span class="name soft small">Bring on</span>
    <PopMenu v-if="absent.length > MOST_BUTTONS" class="compact" label="Bring on">
      <template #opener>Choose</template>
      <button v-for="who in absent" :key="who.id" class="quiet" @click="bringOn([who])">
        <span class="clipped">{{ who.name }}</span>
      </button>
    </PopMenu>
    <template v-else>
      <button v-for="who in absent" :key="who.id" class="compact" @click="bringOn([who])">
        <span class="name clipped">{{ who.name }}</span>
      </button>
    </template>
    <button v-if="absent.length > 1" class="compact" @click="bringOn(absent)">
      All {{ absent.length }}
    </button>
  </section>
</template>

<style scoped>
section {
  --menu-area: block-start span-inline-end;
}

.name {
  max-width: 10rem;
  padding-inline: 0.3rem;
}
</style>
