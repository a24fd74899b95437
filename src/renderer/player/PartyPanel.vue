<script setup lang="ts">
/** How the party stands: the whole screen, or a strip along the foot of whatever is showing. */
import { computed } from 'vue'
import type { Member } from '@shared/display/view'
import { pictureAddress } from '@shared/markdown/references'
import { numeral } from '@shared/words'
import GaugeBar from '../blocks/GaugeBar.vue'
import SlotsBlock from '../blocks/SlotsBlock.vue'
import GameIcon from '../ui/GameIcon.vue'

const { members, isStrip } = defineProps<{ members: Member[]; isStrip?: boolean }>()

/** The cards are laid out at one size, and the whole is then made as large as will fit. */
const layout = computed(() => {
  const { length } = members
  if (isStrip) return { '--columns': Math.min(length, 8), zoom: length > 6 ? 0.9 : 1.1 }
  const columns = length <= 3 ? length : length === 4 ? 2 : Math.ceil(Math.sqrt(length))
  const rows = Math.ceil(length / columns)
  return { '--columns': columns, zoom: Math.min(2.6, 4.7 / columns, 3.3 / rows) }
})
</script>

<template>
  <section class="party" :class="{ strip: isStrip }" :style="layout" aria-label="Party">
    <article
      v-for="(member, index) in members"
      :key="index"
      class="card stack"
      :class="{ down: member.isDown }"
      :style="{ '--colour': member.colour }"
      :aria-label="member.name"
    >
      <header class="row">
        <img v-if="member.portrait" :src="pictureAddress(member.portrait)" alt="" />
        <GameIcon v-else :name="member.icon" />
        <bdi class="display clipped">{{ member.name }}</bdi>
      </header>
      <p v-for="gauge in member.gauges" :key="gauge.label" class="gauge">
        <span class="soft">{{ gauge.label }}</span>
        <GaugeBar :gauge />
        <b
          >{{ numeral(gauge.value) }}<span class="soft">/{{ gauge.max }}</span></b
        >
      </p>
      <template v-if="!isStrip">
        <SlotsBlock v-if="member.slots.length > 0" :block="{ kind: 'slots', rows: member.slots }" />
        <p v-if="member.numbers.length > 0" class="numbers">{{ member.numbers.join(' · ') }}</p>
      </template>
      <p v-if="member.conditions.length > 0" class="wrap">
        <span v-for="text in member.conditions" :key="text" class="pill" data-tone="warn">{{
          text
        }}</span>
      </p>
    </article>
  </section>
</template>

<style scoped>
.party {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 16rem));
  place-content: center;
  gap: 0.5rem;

  &:not(.strip) {
    position: absolute;
    inset: 0.5rem;
  }
}

.strip {
  grid-template-columns: repeat(var(--columns), minmax(0, 12rem));
  gap: 0.35rem;
}

article {
  --gap: 0.2rem;
  padding: 0 0.55rem 0.45rem;
  overflow: clip;
  border-color: var(--colour);
}

header {
  margin: 0 -0.55rem 0.15rem;
  padding: 0.2rem 0.55rem;
  background: var(--colour);
  color: #fff;
  font-size: 1.3rem;

  img {
    width: 1.9rem;
    height: 1.9rem;
    border-radius: 50%;
    object-fit: cover;
    object-position: 50% 25%;
  }
}

.down header {
  filter: grayscale(0.8);
  text-decoration: line-through;
}

.gauge {
  display: grid;
  grid-template-columns: minmax(1.7rem, auto) minmax(0, 1fr) minmax(2.6rem, auto);
  align-items: center;
  gap: 0.4rem;
  font-size: 1.05rem;
  line-height: 1.2;

  b {
    text-align: right;
  }
}
</style>
