<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ActionCall } from '@shared/calls'
import type { Badge } from '@shared/blocks'
import type { PartyCard } from '@shared/contract/characters'
import { messageOf } from '@shared/refusal'
import { ask } from '../api/bridge'
import BadgeList from '../blocks/BadgeList.vue'
import BlockList from '../blocks/BlockList.vue'
import { carried } from '../blocks/controls'
import { useResolver } from '../stores/resolver-store'
import { useSelection } from '../stores/selection-store'
import { provideEditing } from '../characters/editing'

const { member } = defineProps<{ member: PartyCard }>()
const selection = useSelection()
const resolver = useResolver()
provideEditing(() => member.id)

const badges = computed((): Badge[] => [
  ...(member.presence === 'present' ? [] : [{ text: member.presence, tone: 'plain' as const }]),
  ...member.conditions.map((text) => ({ text, tone: 'warn' as const })),
  ...member.badges,
])

/** What dropping the dragged item here would do. */
const onDropping = ref<string[] | null>(null)

const gift = (): ActionCall | null =>
  carried.call && carried.call.actor !== member.id
    ? { ...carried.call, answers: { ...carried.call.answers, target: member.id } }
    : null

async function onDragOver(event: DragEvent): Promise<void> {
  const call = gift()
  if (!call) return
  event.preventDefault()
  if (onDropping.value) return
  onDropping.value = []
  const lines = await ask('action.run', { call }).then(
    (view) => {
      if (!view || 'made' in view) return []
      const remarks = view.steps.flatMap((step) => (step.kind === 'remark' && step.text) || [])
      return remarks.length > 0 ? remarks : view.preview.map(({ text }) => text)
    },
    (error: unknown) => [messageOf(error)],
  )
  onDropping.value &&= lines
}

function onDragLeave({ currentTarget, relatedTarget }: DragEvent): void {
  if (!(currentTarget as Node).contains(relatedTarget as Node | null)) onDropping.value = null
}

function onDrop(): void {
  const call = gift()
  onDropping.value = null
  if (call) void resolver.start(call, true)
}
</script>

<template>
  <article
    class="card stack"
    :class="{ selected: selection.ids.includes(member.id) || onDropping }"
    :aria-label="member.name"
    @click="selection.onClick(member.id, $event)"
    @dragover="onDragOver"
    @dragleave="onDragLeave"
    @drop="onDrop"
  >
    <header>
      <button
        class="bare display clipped"
        dir="auto"
        :title="member.name"
        :aria-current="selection.id === member.id"
      >
        {{ member.name }}
      </button>
      <span class="soft clipped">{{ member.subtitle }}</span>
      <BadgeList :badges />
    </header>
    <BlockList v-if="member.presence !== 'away'" :blocks="member.blocks" />
    <p v-for="line in onDropping" :key="line" class="toned small" data-tone="warn" role="status">
      {{ line }}
    </p>
  </article>
</template>

<style scoped>
article {
  --gap: var(--card-gap, 0.35rem);
  padding: var(--card-padding, 0.5rem) 0.7rem;
  cursor: pointer;
  user-select: none;
}

.selected {
  border-color: var(--accent-line);
  box-shadow: 0 0 0 1px var(--accent-line);
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0.1rem 0.4rem;

  .display {
    max-width: 100%;
    font-size: 1.22rem;
  }

  .soft {
    flex: 1 1 0;
  }
}
</style>
