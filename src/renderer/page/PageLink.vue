<script setup lang="ts">
/** A link to any record. Its words are the slot. With no `to`, it offers to make what it names. */
import './page-text.css'
import type { Ref } from '@shared/ref'
import HoverCard from './HoverCard.vue'
import LinkCard from './LinkCard.vue'
import { useOpenPage, usePageKinds } from './page-kind'
import type { PageKind } from './page-kind'

const { to, name, anchor } = defineProps<{
  /** Undefined while it is being looked up, and null if nothing has the name. */
  to?: Ref | null
  name: string
  anchor?: string
}>()

const open = useOpenPage()
const kinds = usePageKinds()

async function create(kind: string, { create }: PageKind): Promise<void> {
  const id = await create?.run(name)
  if (id) open({ kind, id }, { isEditing: true })
}
</script>

<template>
  <HoverCard :label="name">
    <template #default="{ show, hide }">
      <a
        href="#"
        class="page-link"
        :class="{ missing: to === null }"
        @click.prevent="to ? (hide(), open(to, { anchor })) : show()"
        ><slot>{{ name }}</slot></a
      >
    </template>
    <template #card>
      <LinkCard v-if="to" :to :anchor />
      <template v-else>
        <p>Nothing is called “{{ name }}” yet.</p>
        <div class="wrap">
          <template v-for="(kind, id) in kinds" :key="id">
            <button v-if="kind?.create" class="compact" @click="create(id, kind)">
              {{ kind.create.label }}
            </button>
          </template>
        </div>
      </template>
    </template>
  </HoverCard>
</template>
