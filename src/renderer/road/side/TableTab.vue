<script setup lang="ts">
/** What lies on the table, and what it can do, for a GM who has nobody selected. */
import { computed } from 'vue'
import { useView } from '../../api/use-view'
import PanelCard from '../../blocks/PanelCard.vue'
import TableButtons from '../../blocks/TableButtons.vue'

const table = useView('table.view')
const panels = computed(() => (table.value ? [...table.value.panels, ...table.value.later] : []))
</script>

<template>
  <TableButtons :buttons="table?.buttons" />
  <PanelCard v-for="panel in panels" :key="panel.title" :panel />
  <p v-if="table && table.buttons.length + panels.length === 0" class="soft">
    Nothing lies on the table. Click someone to see what they can do.
  </p>
</template>
