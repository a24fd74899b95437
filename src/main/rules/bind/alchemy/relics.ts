/** What the books' twelve Talismans do. Where they name no span, ours is an Interval. */
import { choose, objection, pickCharacters, say } from '../../core/ask'
import { addEffect } from '../../core/conditions/lasting'
import { grant } from '../../core/items/handling'
import { groundAt, holderOf } from '../../core/items/holders'
import { RATION } from '../../core/items/supplies'
import { lotOf } from '../../core/items/transfer'
import type { Changes } from '../../core/modifiers'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { passTime } from '../../core/time'
import { banded } from '../character/banding'
import { bodyWeight } from '../character/load'
import { isFriend, tell, watchPenalty } from '../character/narrate'
import { gainFp, hp } from '../character/pools'
import { check } from '../checks/check'
import { amountOf } from '../health/harm'
import { INTERVALS_A_DAY } from '../health/patient'
import { newThing, wield } from '../inventory/belongings'
import { release } from '../magic/cast'
import { afterIntervals, intervalOf, SECONDS_AN_INTERVAL } from '../model/clock'
import type { Character, Table } from '../model/game'
import { DEFAULT_TN } from '../model/outcome'
import { spellSchema } from '../model/spell'
import { namesOf, oneOrNobody } from '../prompts/people'
import { takeAnInterval } from '../prompts/work'

interface Use {
  table: Table
  who: Character
  name: string
  notes: string
  level: number
}

function lay({ table, who, name, notes }: Use, changes: Changes, until?: number): void {
  const penaltyChange = watchPenalty(table, who)
  addEffect(who.sheet, { name, note: notes, changes, until: until ?? afterIntervals(table, 1) })
  tell(table, [who], `${who.name} is under ${name}.${penaltyChange()}`)
}

const cast = ({ table, who, name, notes, level }: Use, form: object, edge = 0): Procedure =>
  release(
    { table, caster: who, spell: spellSchema.parse({ name, notes, ...form }) },
    { source: edge ? 'Its level, and the water' : 'Its level', value: level + edge },
  )

const WATERS = [
  { value: '0', label: 'Deep water' },
  { value: '-3', label: 'A puddle −3' },
  { value: '3', label: 'Rapids +3' },
]

const HAUNTINGS = 4

function* curse(use: Use): Procedure {
  const { table, name, level } = use
  const asked = { key: 'target', label: 'Pointed at', from: present(table), fallback: use.who }
  const who = yield* oneOrNobody(asked)
  if (!who) return
  const hiding = { name, attribute: 'charisma', skill: 'stealth' } as const
  const { outcome } = yield* check(table, who, { ...hiding, tn: DEFAULT_TN + level })
  if (outcome === 'prize') return
  lay(
    { ...use, who },
    {},
    afterIntervals(table, INTERVALS_A_DAY - (intervalOf(table) % INTERVALS_A_DAY)),
  )
  const button = { label: 'Roll it', call: { id: 'encounter-check', answers: { kind: 'now' } } }
  for (let nth = 1; nth <= HAUNTINGS; nth++) {
    const text = `Something comes for ${who.name} before dawn: ${nth} of ${HAUNTINGS}.`
    table.log({ kind: 'travel', audience: 'gm', text, who: [who], button, tone: 'warn' })
  }
}

/** It takes so much of something, and no more. */
function* passThrough(
  { table, name }: Use,
  { most, unit, of }: { most: number; unit: string; of(who: Character): number },
): Procedure {
  const from = present(table)
  const label = 'Who goes through'
  const going = yield* pickCharacters({ key: 'who', label, from, fallback: from.filter(isFriend) })
  const sum = going.reduce((all, who) => all + of(who), 0)
  const tally = `${sum} ${unit} of the ${most} that it takes.`
  yield* say(tally, 'faint')
  if (sum > most) yield* objection(table, 'too-many', `That is ${tally}`)
  tell(table, going, `Through the way that the ${name} opens: ${namesOf(going) || 'nobody'}.`)
}

export const RELICS: Partial<Record<string, (use: Use) => Procedure>> = {
  *'Scroll of Friendship'(use) {
    lay({ ...use, notes: `${use.notes} The TN is ${DEFAULT_TN + use.level}.` }, {})
  },
  *'Verdant Berries'({ table, who }) {
    yield* takeAnInterval(table)
    yield* grant(table, groundAt(table, who), lotOf(newThing(table, RATION, 3)))
  },
  *'Ocean’s Phial'(use) {
    const edge = yield* choose({ key: 'water', label: 'In', options: WATERS, fallback: '0' })
    const form = {
      spheres: ['water'],
      descriptors: ['Distant', 'Duplicated'],
      resistedBy: { attribute: 'strength', skill: 'athletics' },
      impacts: [
        { kind: 'ap', amount: 'flat' },
        { kind: 'push', amount: 'less strength' },
      ],
    }
    yield* cast(use, form, Number(edge))
  },
  'What-Was Fungus': (use) =>
    cast(use, {
      spheres: ['mind'],
      action: 'Wane',
      descriptors: ['Duplicated'],
      resistedBy: { attribute: 'wits', skill: 'academics' },
      lasting: { changes: { intelligence: -3, wits: -3, charisma: -3 }, span: 1 },
    }),
  'Hag’s Finger': curse,
  *'Safety Scroll'(use) {
    lay(use, { load: -5, numbness: 3, athletics: 3 })
  },
  *'Miner’s Tobacco'(use) {
    lay(use, { missiles: 3 }, use.table.now + SECONDS_AN_INTERVAL / 2)
  },
  *'Blood Candle'({ table, name }) {
    const from = present(table)
    const near = yield* pickCharacters({ key: 'who', label: 'In the room', from, fallback: from })
    const luck = yield* amountOf('1D6−1', name)
    for (const who of near.filter(isFriend))
      tell(table, [who], `${who.name} gains ${gainFp(table, who, luck)} FP.`)
    for (const who of near.filter((each) => !isFriend(each))) gainFp(table, who, luck)
  },
  *'Hoof Handle'(use) {
    const { table, who } = use
    yield* grant(table, holderOf(who), lotOf(newThing(table, 'ice greatsword')))
    const blade = who.sheet.gear.find(({ weapon }) => weapon?.breaksAt)
    if (blade) wield(who.sheet, blade)
    lay(use, { melee: banded([1, 1, 1, 1]) })
  },
  *'Crunchy Snack'(use) {
    const eating = { name: 'Eating it', attribute: 'strength', skill: 'cultivation' } as const
    const { outcome } = yield* check(use.table, use.who, { ...eating, tn: 6 })
    if (outcome === 'prize') lay(use, { strength: -2 })
  },
  *'Home Scroll'(use) {
    const { table, who } = use
    if (table.fight) yield* say('Reading it takes 3 rounds: roll on the third.', 'warn')
    else yield* passTime(table, 3 * table.ruleset.roundSeconds(table))
    const reading = { name: 'Reading it', attribute: 'wits', skill: 'academics' } as const
    if ((yield* check(table, who, { ...reading, tn: 10 })).outcome === 'prize')
      yield* passThrough(use, { most: 256, unit: 'Weight', of: ({ sheet }) => bodyWeight(sheet) })
  },
  'Labyrinth Scroll': (use) =>
    passThrough(use, { most: 27, unit: 'HP', of: ({ sheet }) => Math.max(0, hp(sheet)) }),
}
