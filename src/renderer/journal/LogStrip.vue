<script setup lang="ts">
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'

const entries = useView('log.latest', { limit: 30 })
</script>

<template>
  <div class="strip" role="log" aria-label="Latest in the log" tabindex="0">
    <ol class="entries">
      <li v-for="entry in entries" :key="entry.id" :title="entry.detail">
        <span class="soft">{{ entry.moment }}</span>
        <span v-if="entry.audience === 'gm'" class="pill" data-tone="warn">GM only</span>
        {{ entry.text }}
        <ActionButton v-if="entry.button" :button="entry.button" class="bare link" />
      </li>
    </ol>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  flex-direction: column-reverse;
  height: 4.2rem;
  overflow-y: auto;
  line-height: 1.4rem;
}

.pill {
  margin-left: 0.3rem;
}
</style>
