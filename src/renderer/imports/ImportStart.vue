<script setup lang="ts">
import GameIcon from '../ui/GameIcon.vue'
import { useImporting } from './importing-store'
import { KINDS } from './kinds'
import { saveCreatures } from './saving'

const importing = useImporting()
</script>

<template>
  <div class="zone stack">
    <p class="display">Drop files or a folder here, or paste</p>
    <p class="soft">You will see what was read before anything changes.</p>
    <div class="wrap">
      <button class="primary" autofocus @click="importing.choose()">Choose files…</button>
      <button @click="importing.choose({ isFolder: true })">Choose a folder…</button>
    </div>
  </div>
  <ul class="kinds">
    <li v-for="{ label, icon, hint } in KINDS" :key="label" class="row">
      <GameIcon :name="icon" />
      <span
        ><b>{{ label }}</b
        ><span class="soft small">{{ hint }}</span></span
      >
    </li>
  </ul>
  <div class="wrap">
    <span class="soft">A creature table to fill in:</span>
    <button class="compact" @click="saveCreatures('template', 'xlsx')">Excel template</button>
    <button class="compact" @click="saveCreatures('template', 'csv')">CSV template</button>
    <span class="grow" />
    <button class="compact" @click="importing.dialog = 'export'">Export instead…</button>
  </div>
</template>

<style scoped>
.zone {
  align-items: center;
  padding: 1.8rem 1rem;
  border: 2px dashed var(--line-strong);
  border-radius: var(--radius);
  background: var(--well);
}

ul.kinds {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.7rem;
  padding-block: 0.6rem;

  li {
    gap: 0.7rem;
  }

  svg {
    color: var(--accent-ink);
    font-size: 1.6rem;
  }

  b {
    display: block;
  }
}
</style>
