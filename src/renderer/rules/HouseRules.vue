<script setup lang="ts">
import { computed } from 'vue'
import type { FieldView } from '@shared/fields'
import { ask } from '../api/bridge'
import { useView } from '../api/use-view'
import { useCampaign } from '../stores/app-store'
import FieldControl from '../ui/FieldControl.vue'
import GroupCard from '../ui/GroupCard.vue'

const { ruleset } = useCampaign()
const house = useView('rules.house')
const name = useView('campaign.name')

const groups = computed(() => Map.groupBy(house.value?.fields ?? [], ({ group }) => group))
const nameField = computed((): FieldView => ({
  key: 'name',
  label: 'Campaign name',
  group: '',
  input: { kind: 'text' },
  value: name.value ?? '',
}))
</script>

<template>
  <FieldControl
    owner="campaign"
    :field="nameField"
    :save="(_key, value) => ask('campaign.rename', { name: String(value) })"
  />
  <h2 class="display">House rules</h2>
  <GroupCard v-for="[group, fields] in groups" :key="group" :heading="group">
    <div v-for="field in fields" :key="field.key">
      <FieldControl
        owner="campaign"
        :field
        :save="(key, value) => ask('rules.set', { key, value })"
      />
      <p v-if="field.hint" class="hint soft small">{{ field.hint }}</p>
    </div>
  </GroupCard>
  <p class="soft small">{{ ruleset.credit }}</p>
</template>

<style scoped>
.hint {
  margin-top: 0.15rem;
}
</style>
