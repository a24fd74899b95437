<script setup lang="ts">
import type { PrintContentOf } from '@shared/print/printouts'
import SheetPage from './SheetPage.vue'

defineProps<{ matter: PrintContentOf<'sheets'> }>()
</script>

<template>
  <SheetPage v-for="(sheet, index) in matter.sheets" :key="index" :game="matter.game" :sheet />
</template>
