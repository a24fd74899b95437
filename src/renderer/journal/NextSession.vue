<script setup lang="ts">
/** Where things stand, and the GM's plan for the evening. */
import { ref, useTemplateRef, watch } from 'vue'
import { succeeds } from '../api/bridge'
import { useView } from '../api/use-view'
import PageLink from '../page/PageLink.vue'
import PageProse from '../page/PageProse.vue'
import PageWriter from '../page/PageWriter.vue'

const briefing = useView('session.briefing')
const plan = useView('page.view', () =>
  briefing.value?.plan ? { ref: briefing.value.plan.ref } : null,
)
const [writer, toggle] = [useTemplateRef('writer'), useTemplateRef('toggle')]
const isEditing = ref(false)

async function edit(isWanted: boolean): Promise<void> {
  // The cursor leaves first, which stores the text.
  toggle.value?.focus()
  isEditing.value = isWanted && (await succeeds('session.plan'))
}

function finish(event: KeyboardEvent): void {
  if (!isEditing.value || event.defaultPrevented) return
  event.preventDefault()
  void edit(false)
}

watch(writer, (opened) => opened?.focus())
</script>

<template>
  <div v-if="briefing" class="next">
    <div class="stack scrolls" role="region" aria-label="Where things stand" tabindex="0">
      <header>
        <h2 class="display">{{ briefing.heading }}</h2>
        <p class="soft">{{ briefing.date }}</p>
      </header>
      <section v-for="{ title, lines, more } in briefing.parts" :key="title" :aria-label="title">
        <h3 class="caption">{{ title }}</h3>
        <p
          v-for="({ label, to, text, isSecret, isUrgent }, index) in lines"
          :key="index"
          class="line"
        >
          <PageLink v-if="to" :to :name="label" />
          <b v-else>{{ label }}</b>
          {{ ' ' }}<span v-if="isSecret" class="pill" data-tone="arcane">secret</span>{{ ' ' }}
          <span :class="{ toned: isUrgent }" :data-tone="isUrgent ? 'bad' : undefined">{{
            text
          }}</span>
        </p>
        <p v-if="more > 0" class="soft small">and {{ more }} more</p>
      </section>
    </div>
    <section class="plan card stack" aria-label="The plan" @keydown.escape="finish">
      <header class="row">
        <h3 class="display grow">The plan</h3>
        <button ref="toggle" class="compact" @click="edit(!isEditing)">
          <template v-if="isEditing">Done <kbd aria-hidden="true">Esc</kbd></template>
          <template v-else>{{ plan?.text ? 'Edit' : 'Write a plan' }}</template>
        </button>
      </header>
      <PageWriter v-if="plan && isEditing" ref="writer" :key="plan.ref.id" :page="plan" />
      <div v-else-if="plan?.text" class="grow scrolls"><PageProse :of="plan.ref" /></div>
      <p v-else class="soft">
        List what you mean to run, with boxes to tick and [[links]] to rooms, people and handouts.
        When the session ends, whatever you did not use is still here.
      </p>
    </section>
  </div>
</template>

<style scoped>
.next {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 0.85rem;
  min-height: 0;
  padding-bottom: 0.85rem;
  overflow-wrap: anywhere;

  > .stack > * {
    flex-shrink: 0;
  }
}

h2 {
  font-size: 1.55rem;
}

.plan {
  min-height: 0;
  padding: 0.6rem 0.85rem;

  h3 {
    font-size: 1.3rem;
  }
}

.line {
  padding: 0.12rem 0 0 1rem;
  text-indent: -1rem;

  * {
    text-indent: 0;
  }
}
</style>
