<script setup lang="ts">
import { ATTITUDE_TONES } from '@shared/person-terms'
import type { PersonRow } from '@shared/people'
import { capitalised } from '@shared/words'

defineProps<{ person: PersonRow }>()
</script>

<template>
  <span v-if="person.isDead" class="pill" data-tone="bad">Dead</span>
  <span v-else-if="person.attitude" class="pill" :data-tone="ATTITUDE_TONES[person.attitude]">
    {{ capitalised(person.attitude) }}
  </span>
  <span v-if="!person.isMet" class="pill" data-tone="arcane">Not met</span>
</template>
