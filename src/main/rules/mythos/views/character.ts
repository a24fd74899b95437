import type { Badge, Block, Card, Gauge, ListItem, Panel, Stat } from '@shared/blocks'
import { count, numeral, percent, signed } from '@shared/words'
import { effectBadges, modifierPanels } from '../../core/conditions/views'
import { itemName } from '../../core/item'
import { gearBlocks } from '../../core/items/gear-views'
import { countOf } from '../../core/items/stacks'
import { RATION } from '../../core/items/supplies'
import type { Standing } from '../../core/ruleset'
import { NATURAL_CAP, progressOf } from '../character/skills'
import {
  canAct,
  GAUGE_TOP,
  isCrazed,
  isImportant,
  isInvestigator,
  limitOf,
  outAs,
} from '../model/game'
import type { Character, Table } from '../model/game'
import { weaponsOf } from '../model/tables'
import { modifierInWords, offersTo } from '../rolls/offers'
import { chanceToBeat } from '../rolls/roll'

function gaugesOf(actor: Character): Standing['gauges'] {
  const { damage, madness, madnessFloor } = actor.sheet
  const gauge = {
    label: 'Damage',
    value: damage,
    max: limitOf(actor),
    fillsUp: true,
    field: 'damage',
  }
  if (!isInvestigator(actor) && madness === 0) return [gauge]
  const meter: Gauge = {
    label: 'Madness',
    value: madness,
    max: GAUGE_TOP,
    fillsUp: true,
    field: 'madness',
  }
  if (madnessFloor > 0) {
    meter.terms = [
      { source: 'Permanent', value: madnessFloor },
      { source: 'Curable', value: madness - madnessFloor },
    ]
  }
  return [gauge, meter]
}

const conditionsOf = (actor: Character): string[] =>
  [outAs(actor), isCrazed(actor) ? 'crazed' : undefined].filter((each) => each !== undefined)

export const standing = (actor: Character): Standing => ({
  gauges: gaugesOf(actor),
  conditions: [...conditionsOf(actor), ...effectBadges(actor.sheet).map(({ text }) => text)],
})

/** The penalty that the Moderator would reach for, with those it outranks. */
function worstPenalty(actor: Character): Badge[] {
  const [worst, ...lesser] = offersTo(actor, { skills: [] })
    .filter(({ value, applies }) => value < 0 && applies)
    .sort((one, other) => one.value - other.value)
  if (!worst) return []
  const terms = [
    { source: worst.name, value: worst.value },
    ...lesser.map(({ name, value }) => ({ source: name, value, suppressedBy: worst.name })),
  ]
  return [{ text: numeral(worst.value), tone: 'bad', terms }]
}

const badgesOf = (actor: Character): Badge[] => [
  ...conditionsOf(actor).map((text): Badge => ({ text, tone: 'bad' })),
  ...effectBadges(actor.sheet),
  ...(canAct(actor) ? worstPenalty(actor) : []),
]

const line = (label: string, entries: string[]): Stat[] =>
  entries.length > 0 ? [{ label, text: entries.join(', ') }] : []

function enemyStats({ sheet }: Character): Stat[] {
  return [
    { label: 'CR', text: numeral(sheet.cr), field: 'cr' },
    { label: 'Harm', text: signed(sheet.harm), field: 'harm' },
    { label: 'Horror', text: `${sheet.horror}`, field: 'horror' },
    { label: 'Pursuit', text: signed(sheet.pursuit), field: 'pursuit' },
  ]
}

function mindStats({ sheet }: Character): Stat[] {
  return [
    { label: 'Sanity', text: `${sheet.sanity}`, field: 'sanity' },
    { label: 'Instability', text: numeral(sheet.instability), field: 'instability' },
  ]
}

const subtitleOf = (actor: Character): string =>
  actor.sheet.archetype || (actor.sheet.isImportant ? 'important actor' : '')

const cardBlocks = (actor: Character): Block[] => [
  { kind: 'gauges', look: 'bar', gauges: gaugesOf(actor) },
  {
    kind: 'stats',
    look: 'inline',
    stats: isInvestigator(actor) ? mindStats(actor) : enemyStats(actor).slice(0, 2),
  },
]

export const card = (actor: Character): Card => ({
  subtitle: subtitleOf(actor).toLowerCase(),
  badges: badgesOf(actor),
  blocks: actor.sheet.isDead ? [] : cardBlocks(actor),
})

export function statBlock(actor: Character): Card {
  const { skills, stories, gear, wounds, edges, isProtected, isSwarm } = actor.sheet
  const rollsAt = isImportant(actor) && skills.length === 0 ? offersTo(actor, {}) : []
  const lines = [
    ...line('Skills', skills.map(modifierInWords)),
    ...line(
      'Rolls at',
      rollsAt.filter(({ name }) => name === 'Skill').map(({ value }) => signed(value)),
    ),
    ...line('Stories', stories),
    ...line(
      'Carries',
      gear.map((item) => itemName(item, item.count)),
    ),
    ...line('Wounds', wounds.map(modifierInWords)),
    ...line('Special', [
      ...edges.map((edge) => `${modifierInWords(edge)} CR`),
      ...(isProtected ? ['protected'] : []),
      ...(isSwarm ? ['guns do Harm −1'] : []),
    ]),
  ]
  const blocks: Block[] = [{ kind: 'gauges', look: 'bar', gauges: gaugesOf(actor) }]
  if (lines.length > 0) blocks.unshift({ kind: 'lines', lines })
  if (!isInvestigator(actor))
    blocks.unshift({ kind: 'stats', look: 'grid', stats: enemyStats(actor) })
  return { subtitle: subtitleOf(actor), badges: badgesOf(actor), blocks }
}

/** The exact chance of keeping control, with the worst penalty that they carry. */
export function chanceToHold(actor: Character, gauge: 'madness' | 'damage'): string {
  const penalty = worstPenalty(actor)[0]?.terms?.[0]?.value ?? 0
  return percent(chanceToBeat(actor.sheet[gauge], penalty))
}

export function sheetPanels(table: Table, actor: Character): Panel[] {
  const carried = [
    { title: 'Possessions', blocks: gearBlocks(table, actor) },
    ...modifierPanels(table, actor),
  ]
  if (!isImportant(actor)) return carried
  const { id, sheet } = actor
  const skills = sheet.skills.map((skill): ListItem => {
    const call = { id: 'award-steps', actor: id, answers: { skill: skill.name } }
    const buttons = skill.value < NATURAL_CAP ? [{ label: 'Advance', call }] : []
    return { text: modifierInWords(skill), detail: progressOf(skill), buttons }
  })
  const wounds = sheet.wounds.map((wound, place): ListItem => {
    const call = { id: 'cure', actor: id, answers: { wound: `${place}` } }
    return {
      text: modifierInWords(wound),
      tone: 'bad',
      buttons: [{ label: 'Cure', call, instant: true }],
    }
  })
  const learn = { label: 'Gain a Skill or Story', call: { id: 'learn', actor: id } }
  const odds = [
    { label: 'Stability', text: chanceToHold(actor, 'madness') },
    { label: 'Physical', text: chanceToHold(actor, 'damage') },
  ]
  return [
    {
      title: 'Skills',
      blocks: [
        { kind: 'list', items: skills, empty: 'No Skills yet.' },
        { kind: 'buttons', buttons: [learn] },
      ],
    },
    {
      title: 'Body and mind',
      isOffPaper: true,
      blocks: [
        { kind: 'stats', look: 'grid', title: 'Chance to pass a check', stats: odds },
        {
          kind: 'list',
          title: count(wounds.length, 'wound'),
          items: wounds,
          empty: 'Not a scratch.',
        },
      ],
    },
    ...carried,
  ]
}

export function stats(actor: Character): Record<string, number | string> {
  const { damage, madness, instability, sanity, cr, horror } = actor.sheet
  const rations = countOf(actor.sheet, RATION)
  const harm = weaponsOf(actor)[0].harm
  return { damage, limit: limitOf(actor), madness, instability, sanity, cr, harm, horror, rations }
}
