<script setup lang="ts">
import { send } from '../api/bridge'
import ShowButton from './ShowButton.vue'

defineProps<{ id: string }>()
</script>

<template>
  <ShowButton class="compact" :showing="{ kind: 'picture', hash: id }">Show</ShowButton>
  <button class="compact quiet" @click="send('picture.remove', { id })">Remove</button>
</template>
