<script setup lang="ts">
/** Shown while the GM looks at a map that none of the party is on. */
import type { Scene } from '@shared/map/scene'
import { useCampaign } from '../stores/app-store'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'

const { scene } = defineProps<{ scene: Scene }>()
const { words } = useCampaign().ruleset
const [resolver, screen] = [useResolver(), useScreen()]

const bring = (): unknown => resolver.start({ id: 'go-to-map', answers: { map: scene.id } }, true)
</script>

<template>
  <button class="compact" @click="screen.lookingAt = null">Back to the {{ words.party }}</button>
  <button class="compact primary" @click="bring">Bring the {{ words.party }} here</button>
</template>
