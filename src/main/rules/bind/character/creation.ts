/** A new player's character, by the dice or by spending 50 XP. */
import { z } from 'zod'
import data from '@resources/bind/concepts.json'
import { LONGEST_NAME } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { capitalised, folded, signed } from '@shared/words'
import { askNumber, askText, choose, object, pick, roll, rollTogether, say } from '../../core/ask'
import { catalogue } from '../../core/catalogue'
import type { Procedure } from '../../core/procedure'
import type { Table, TableAction } from '../game'
import { equip } from '../gear/belongings'
import { entriesOf, readGear } from '../gear/gear-text'
import { record } from '../narrate'
import { attributePrice, knackPrice, skillPrice } from './experience'
import { readKnack } from './knacks'
import { RACES } from './races'
import type { Race } from './races'
import { setSkill, sheetSchema } from './sheet'
import type { Sheet } from './sheet'
import { ATTRIBUTES, SHORT_NAMES, SKILLS } from './traits'

const conceptSchema = z.object({
  name: z.string(),
  code: z.string(),
  lowest: z.enum(ATTRIBUTES),
  highest: z.enum(ATTRIBUTES),
  skills: sheetSchema.shape.skills,
  knacks: sheetSchema.shape.knacks,
  wounds: z.int().default(0),
  gear: z.string().default(''),
})

const concepts = catalogue(z.array(conceptSchema), data)

export const CODES = [
  'Chronicler',
  'Conqueror',
  'Jester',
  'Noble',
  'Paladin',
  'Rebel',
  'Tribalist',
  'Wanderer',
]

/** By the roll of 2D6, from 2 to 12. */
const ATTRIBUTE_ROLLS = [-3, -2, -1, -1, 0, 0, 0, 1, 1, 2, 3]

const STARTING_XP = 50

function applyRace(sheet: Sheet, { name, adjustments, age: [base, perPoint] }: Race): void {
  sheet.race = name
  for (const attribute of ATTRIBUTES) sheet[attribute] += adjustments[attribute] ?? 0
  sheet.age =
    base + perPoint * ATTRIBUTES.reduce((sum, attribute) => sum + Math.max(0, sheet[attribute]), 0)
}

/** By their lowest Attribute and then their highest. Ties go to the one listed first. */
function applyConcept(sheet: Sheet): void {
  const [lowest] = ATTRIBUTES.toSorted((a, b) => sheet[a] - sheet[b])
  const [highest] = ATTRIBUTES.filter((each) => each !== lowest).sort((a, b) => sheet[b] - sheet[a])
  const concept = concepts().find((each) => each.lowest === lowest && each.highest === highest)
  if (!concept) return
  const { name, code, skills, knacks, wounds, gear } = structuredClone(concept)
  Object.assign(sheet, { concept: name, code, skills, knacks, wounds })
  for (const item of readGear(gear).items) equip(sheet, item)
}

function* enlist(table: Table, race: Race, sheet: Sheet): Procedure {
  const fallback = capitalised(`${race.name} ${sheet.concept.toLowerCase()}`.trim())
  const name = yield* askText({ key: 'name', label: 'Name', fallback, row: 'Who' })
  if (name.length > LONGEST_NAME) refuse(`A name can have ${LONGEST_NAME} letters at most.`)
  const player = yield* askText({ key: 'player', label: 'Player', fallback: '', row: 'Who' })
  const hasOneInPlay = table
    .characters('player')
    .some((who) => player && folded(who.player) === folded(player))
  const who = table.add({
    name,
    player,
    icon: race.icon,
    role: hasOneInPlay ? 'reserve' : 'player',
    sheet,
  })
  const traits = ATTRIBUTES.map(
    (attribute) => `${SHORT_NAMES[attribute]} ${signed(sheet[attribute])}`,
  ).join(', ')
  const place = hasOneInPlay ? `${player}’s pool` : 'the troupe'
  record(
    table,
    'character',
    who,
    `${name} joins ${place}: ${fallback.toLowerCase()}, aged ${sheet.age}. ${traits}.`,
  )
}

const rollCharacter: TableAction = {
  id: 'roll-character',
  label: 'Roll a character',
  icon: 'rolling-dices',
  place: 'party',
  *run(table) {
    const [birth, ...throws] = yield* rollTogether(
      ['race', ...ATTRIBUTES].map((key) => ({
        key,
        label: capitalised(key),
        dice: '2D6',
        row: '2D6 each',
      })),
    )
    const race =
      RACES.find(({ upTo }) => (birth?.total ?? 0) <= upTo) ?? refuse('That roll gives no race.')
    const sheet = sheetSchema.parse({})
    ATTRIBUTES.forEach(
      (attribute, index) =>
        (sheet[attribute] = ATTRIBUTE_ROLLS[(throws[index]?.total ?? 7) - 2] ?? 0),
    )
    applyRace(sheet, race)
    applyConcept(sheet)
    yield* say(
      `${capitalised(race.name)} ${sheet.concept}, living by the ${sheet.code}’s Code. ${race.trait}`,
      'good',
    )
    yield* enlist(table, race, sheet)
  },
}

const upTo = (last: number, price: (step: number) => number): number =>
  Array.from({ length: last }, (_, step) => price(step + 1)).reduce((sum, each) => sum + each, 0)

/** Returns the XP spent. An Attribute taken below 0 gives back what raising it would cost. */
function* buyTraits(sheet: Sheet): Procedure<number> {
  let spent = 0
  for (const key of ATTRIBUTES) {
    const value = yield* askNumber({
      key,
      label: SHORT_NAMES[key],
      min: -3,
      max: 3,
      fallback: 0,
      row: 'Attributes, before race',
    })
    spent += value < 0 ? value * attributePrice(0) : upTo(value, attributePrice)
    sheet[key] = value
  }
  for (const key of SKILLS) {
    const level = yield* askNumber({
      key,
      label: capitalised(key),
      min: 0,
      max: 3,
      fallback: 0,
      row: 'Skills and Spheres',
    })
    spent += upTo(level, (step) => skillPrice(key, step))
    setSkill(sheet, key, level)
  }
  const knacks = yield* askText({
    key: 'knacks',
    label: 'Knacks',
    placeholder: 'Lucky, Specialist (locks)',
    fallback: '',
  })
  sheet.knacks = entriesOf(knacks).map(
    (entry) => readKnack(entry) ?? refuse(`There is no Knack called “${entry}”.`),
  )
  return spent + upTo(sheet.knacks.length, knackPrice)
}

function* outfit(table: Table, sheet: Sheet): Procedure {
  const levels = Object.values(sheet.skills).reduce((sum, level) => sum + level, 0)
  const text = yield* askText({
    key: 'gear',
    label: `Starting items (${levels})`,
    placeholder: 'shortsword, rope',
    fallback: '',
  })
  const { items, unknown } = readGear(text)
  if (unknown[0])
    refuse(
      `“${unknown[0]}” is not on the list of gear. Give its Weight: “${unknown[0]} (weight 1)”.`,
    )
  if (items.length > levels)
    yield* object(
      table,
      'too-much',
      `That is ${items.length} items, for ${levels} levels of Skill.`,
    )
  for (const item of items) equip(sheet, item)
  const purse = yield* roll({ key: 'purse', label: `Copper, times ${2 ** levels}`, dice: '3D6−5' })
  sheet.coins.cp = Math.min(1_000_000, Math.max(0, purse.total) * 2 ** levels)
}

const buildCharacter: TableAction = {
  id: 'build-character',
  label: 'Build with 50 XP',
  icon: 'abacus',
  place: 'party',
  *run(table) {
    const option = ({ name, trait }: Race): { value: string; label: string; hint: string } => ({
      value: name,
      label: capitalised(name),
      hint: trait,
    })
    const race = yield* pick({
      key: 'race',
      label: 'Race',
      from: RACES,
      option,
      fallback: RACES[2],
      none: '',
    })
    const sheet = sheetSchema.parse({})
    sheet.code = yield* choose({
      key: 'code',
      label: 'Code',
      options: CODES.map((value) => ({ value, label: value })),
      fallback: 'Wanderer',
    })
    const spent = yield* buyTraits(sheet)
    yield* say(`${spent} of ${STARTING_XP} XP spent.`, spent > STARTING_XP ? 'bad' : 'good')
    if (spent > STARTING_XP)
      yield* object(table, 'overspent', `That is ${spent - STARTING_XP} XP too many.`)
    sheet.spareXp = Math.max(0, STARTING_XP - spent)
    yield* outfit(table, sheet)
    applyRace(sheet, race)
    yield* enlist(table, race, sheet)
  },
}

export const creationActions = [rollCharacter, buildCharacter]
