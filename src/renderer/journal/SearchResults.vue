<script setup lang="ts">
defineProps<{ query: string }>()
defineEmits<{ opened: [] }>()
defineExpose<{ step(by: number): void; openChosen(): void }>({ step() {}, openChosen() {} })
</script>

<template>
  <span hidden />
</template>
