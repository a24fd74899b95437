<script setup lang="ts">
/** The creatures' own powers whose moment has come. */
import { computed, reactive } from 'vue'
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'
import { useResolver } from '../stores/resolver-store'

/** The next come into view as these are dealt with. */
const MOST_SHOWN = 3

const resolver = useResolver()
const all = useView('powers.offered')
const declined = reactive(new Set<string>())
const offers = computed(() => all.value?.filter(({ key }) => !declined.has(key)) ?? [])
</script>

<template>
  <section
    v-if="offers.length > 0 && !resolver.view"
    class="card stack"
    aria-label="Powers on offer"
  >
    <div v-for="({ key, text, button }, index) in offers.slice(0, MOST_SHOWN)" :key class="row">
      <p class="wrap grow">
        <span class="small">{{ text }}</span>
        <ActionButton
          :button="index === 0 ? { ...button, key: 'z', look: 'primary' } : button"
          class="compact"
        />
      </p>
      <button
        class="compact quiet"
        :aria-label="`Not now: ${button.label}`"
        title="Not now"
        @click="declined.add(key)"
      >
        ✕
      </button>
    </div>
    <p v-if="offers.length > MOST_SHOWN" class="soft small">
      and {{ offers.length - MOST_SHOWN }} more
    </p>
  </section>
</template>

<style scoped>
section {
  --gap: 0.25rem;
  flex: none;
  padding: 0.35rem 0.3rem 0.35rem 0.7rem;
  border-color: var(--accent-line);
  background: var(--accent-wash);
}

.wrap {
  justify-content: space-between;
  gap: 0.1rem 0.4rem;
  overflow-wrap: anywhere;
}
</style>
