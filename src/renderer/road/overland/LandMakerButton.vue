<script setup lang="ts">
import { useView } from '../../api/use-view'
import { useResolver } from '../../stores/resolver-store'

const resolver = useResolver()
const maker = useView('overland.maker')
</script>

<template>
  <button v-if="maker" @click="resolver.start(maker.call)">{{ maker.label }}</button>
</template>
