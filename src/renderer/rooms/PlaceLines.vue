<script setup lang="ts">
/** Who or what is somewhere, or the ways from there: a line each, with what can be done about it. */
import type { PlaceLine } from '@shared/contract/rooms'
import ActionButton from '../blocks/ActionButton.vue'
import PageLink from '../page/PageLink.vue'
import { useResolver } from '../stores/resolver-store'

defineProps<{ caption: string; lines: PlaceLine[] }>()
const resolver = useResolver()

/** Of a crowd. */
const MOST_NAMED = 8
</script>

<template>
  <section
    v-if="lines.length > 0 || $slots.default"
    class="stack"
    role="group"
    :aria-label="caption"
  >
    <h3 class="caption">{{ caption }}</h3>
    <div v-for="({ words, links, note, buttons }, index) in lines" :key="index" class="line row">
      <p class="grow">
        {{ words }}
        <template v-for="({ to, name, before }, at) in links.slice(0, MOST_NAMED)" :key="to.id">
          {{ at > 0 ? ', ' : '' }}{{ before }}<PageLink :to :name />
        </template>
        {{ links.length > MOST_NAMED ? `and ${links.length - MOST_NAMED} more` : '' }}
        <span class="soft">{{ note }}</span>
      </p>
      <template v-for="button in buttons" :key="button.label">
        <button
          v-if="button.icon === 'cancel'"
          class="compact quiet"
          :aria-label="`${button.label}: ${words ?? links[0]?.name}`"
          :title="button.label"
          @click="resolver.press(button)"
        >
          ✕
        </button>
        <ActionButton
          v-else
          :button
          class="compact"
          :aria-label="`${button.label}: ${words ?? links[0]?.name}`"
        />
      </template>
    </div>
    <slot />
  </section>
</template>

<style scoped>
section {
  --gap: 0.25rem;
}

.line {
  gap: 0.25rem;
}

button {
  flex: none;
}
</style>
