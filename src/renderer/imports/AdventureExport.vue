<script setup lang="ts">
import { computed, ref } from 'vue'
import { send } from '../api/bridge'
import { inform } from '../api/messages'
import { useView } from '../api/use-view'

const STARTS = { scene: 'A map, and all it refers to', thread: 'A thread, and all it refers to' }

const linkable = useView('record.linkable')
const chosen = ref<{ kind: string; id: string }>()
const isPacking = ref(false)

const groups = computed(() =>
  Object.entries(STARTS)
    .map(([kind, label]) => ({
      label,
      rows: linkable.value?.filter((row) => row.kind === kind) ?? [],
    }))
    .filter(({ rows }) => rows.length > 0),
)

async function save(): Promise<void> {
  isPacking.value = true
  const saved = await send('export.adventure', { only: chosen.value && { ...chosen.value } })
  isPacking.value = false
  if (saved) inform([`Saved ${saved.name}.`, ...saved.warnings].join(' '))
}
</script>

<template>
  <section class="card stack" aria-label="An adventure">
    <h3>An adventure</h3>
    <p class="soft">
      What you prepared and nothing that was played, for another GM or another campaign.
    </p>
    <div class="row">
      <select v-model="chosen" class="grow" aria-label="How much">
        <option :value="undefined">Everything prepared</option>
        <optgroup v-for="{ label, rows } in groups" :key="label" :label>
          <option v-for="{ kind, id, title } in rows" :key="id" :value="{ kind, id }">
            {{ title }}
          </option>
        </optgroup>
      </select>
      <button class="primary" :disabled="isPacking" @click="save">Save the adventure…</button>
    </div>
  </section>
</template>
