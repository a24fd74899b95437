<script setup lang="ts">
import type { MatterOf } from '@shared/printouts'
import SheetPage from './SheetPage.vue'

defineProps<{ matter: MatterOf<'sheets'> }>()
</script>

<template>
  <SheetPage v-for="(sheet, index) in matter.sheets" :key="index" :game="matter.game" :sheet />
</template>
