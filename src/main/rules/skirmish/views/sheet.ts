/** The paper doll, the pack, spells, advancement and the prerequisite graphs. */
import type { BodyPart, GraphNode, ListItem, Panel } from '@shared/blocks'
import { capitalised, count } from '@shared/words'
import { isPc } from '../../core/character'
import { modifierPanels } from '../../core/conditions/views'
import { gearBlocks } from '../../core/items/gear-views'
import { explainedStat } from '../../core/view-parts'
import { whyNoLevel } from '../character/advancement'
import { hasPrerequisite, whyNotLearn } from '../character/learning'
import { classOf, levelOf, pointsTerms, spellsOf } from '../character/numbers'
import { whyUnfit, wordItem, wornAt } from '../character/wear'
import { ALL_SLOTS, lessonsIn, SCHOOLS, SLOTS, wordSpell } from '../model/catalogue'
import type { Lesson, School, Slot } from '../model/catalogue'
import type { Character, Table } from '../model/game'
import { xpToEnd } from '../model/progressions'

const PLACES: Record<Slot, [x: number, y: number]> = {
  H: [50, 6],
  D: [68, 22],
  E: [26, 34],
  A: [50, 38],
  G: [22, 54],
  B: [80, 54],
  C: [42, 74],
  F: [58, 95],
}

const SCHOOL_TITLES: Record<School, string> = {
  weapon: 'Weapons',
  armour: 'Armour',
  spell: 'Spells',
}

function bodyPart(creature: Character, slot: Slot): BodyPart {
  const item = wornAt(creature.sheet, slot)
  const [x, y] = PLACES[slot]
  const label = `${slot} · ${SLOTS[slot].replace(' hand', '')}`
  if (!item && !creature.sheet.slots.includes(slot))
    return { x, y, label, text: 'no slot', tone: 'faint' }
  const isUnfit = item && whyUnfit(creature, item)
  return {
    x,
    y,
    label,
    text: item ? `${wordItem(creature.sheet, item)}${isUnfit ? ', unfit' : ''}` : 'empty',
    tone: isUnfit ? 'warn' : item ? 'good' : 'faint',
    button: {
      label: `Equip: ${SLOTS[slot]}`,
      call: { id: 'equip', actor: creature.id, answers: { slot } },
    },
  }
}

function gearPanels(table: Table, creature: Character): Panel[] {
  const parts = ALL_SLOTS.map((slot) => bodyPart(creature, slot))
  return [
    ...(creature.sheet.slots
      ? [{ title: 'Worn', blocks: [{ kind: 'body', parts } as const] }]
      : []),
    { title: 'Belongings', blocks: gearBlocks(table, creature) },
  ]
}

function spellPanels(table: Table, { id: actor, sheet }: Character): Panel[] {
  const items = spellsOf(table, sheet).map((spell): ListItem => ({
    text: capitalised(spell.name),
    detail: `${spell.mana} mana: ${wordSpell(spell)}`,
    icon: 'magic-swirl',
    buttons: [{ label: 'Cast', call: { id: 'cast', actor, answers: { spell: spell.name } } }],
  }))
  return items.length > 0 ? [{ title: 'Spells', blocks: [{ kind: 'list', items }] }] : []
}

function node(table: Table, creature: Character, lesson: Lesson): GraphNode {
  const { name, needs, cost } = lesson
  const shape = { id: name, label: capitalised(name), after: needs }
  if (creature.sheet.learned.includes(name)) return { ...shape, detail: 'learned', tone: 'good' }
  const whyNot = whyNotLearn(table, creature, lesson)
  const call = { id: 'learn', actor: creature.id, answers: { lesson: name } }
  return {
    ...shape,
    detail: `${count(cost, 'point')}${hasPrerequisite(creature, lesson) ? '' : ', locked'}`,
    tone: whyNot ? 'faint' : 'warn',
    button: { label: `Learn ${name}`, call, whyNot, instant: true },
  }
}

const schoolPanel = (table: Table, creature: Character, school: School): Panel => ({
  title: `Learning: ${SCHOOL_TITLES[school].toLowerCase()}`,
  blocks: [
    {
      kind: 'stats',
      look: 'inline',
      stats: [
        {
          ...explainedStat('Points to spend', pointsTerms(table, creature.sheet, school)),
          field: `${school}Points`,
        },
      ],
    },
    {
      kind: 'graph',
      nodes: lessonsIn(table, school).map((lesson) => node(table, creature, lesson)),
    },
  ],
})

function careerPanels(table: Table, creature: Character): Panel[] {
  const { id: actor, sheet } = creature
  const gains = classOf(table, sheet)?.gains
  if (!gains) return []
  const level = levelOf(sheet)
  const whyNot = whyNoLevel(table, creature)
  const gauge = {
    label: `XP to level ${level + 1}`,
    value: sheet.xp,
    max: xpToEnd(gains, level),
    field: 'xp',
  }
  const rolls = [gains.hp, ...sheet.hpRolls]
    .map((hp, place) => `${hp} at level ${place + 1}`)
    .join(', ')
  return [
    {
      title: 'Advancement',
      blocks: [
        { kind: 'gauges', look: 'bar', gauges: [gauge] },
        { kind: 'lines', lines: [{ label: 'Hit points rolled', text: rolls }] },
        {
          kind: 'buttons',
          buttons: [
            {
              label: 'Level up',
              icon: 'upgrade',
              call: { id: 'level-up', actor },
              whyNot,
              look: whyNot ? undefined : 'primary',
            },
          ],
        },
      ],
    },
  ]
}

export function sheetPanels(table: Table, creature: Character): Panel[] {
  const means = [
    ...gearPanels(table, creature),
    ...spellPanels(table, creature),
    ...modifierPanels(table, creature),
  ]
  if (!isPc(creature)) return means
  const schools = SCHOOLS.map((school) => schoolPanel(table, creature, school))
  return [...means, ...careerPanels(table, creature), ...schools]
}
