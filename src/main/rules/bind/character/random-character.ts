import { z } from 'zod'
import data from '@resources/bind/concepts.json'
import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { roll, rollTogether, say } from '../../core/ask'
import { catalogue } from '../../core/catalogue'
import { addCoins } from '../../core/currency'
import type { Purse } from '../../core/currency'
import { bookLexicon, fitOut } from '../../core/items/outfit'
import type { Procedure } from '../../core/procedure'
import { outfitting } from '../inventory/belongings'
import type { Character, Table, TableAction } from '../model/game'
import { SILVER } from '../model/item'
import { RACES } from '../model/races'
import { sheetSchema } from '../model/sheet'
import type { Sheet } from '../model/sheet'
import { ATTRIBUTES } from '../model/traits'
import { applyRace, enlist } from './creation'

const conceptSchema = z.object({
  name: z.string(),
  code: z.string(),
  lowest: z.enum(ATTRIBUTES),
  highest: z.enum(ATTRIBUTES),
  skills: sheetSchema.shape.skills,
  knacks: sheetSchema.shape.talents,
  wounds: z.int().default(0),
  gear: z.string().default(''),
  purse: z
    .object({
      dice: z.string(),
      times: z.int().default(1),
      coin: z.string(),
      isBuried: z.boolean().default(false),
    })
    .optional(),
  spells: sheetSchema.shape.spells,
  rank: z.string().default(''),
  /** In sp, on top of any convict's. */
  debt: z.int().default(0),
})

type Concept = z.output<typeof conceptSchema>

export const concepts = catalogue(z.array(conceptSchema), data)

/** By the roll of 2D6, from 2 to 12. */
const ATTRIBUTE_ROLLS = [-3, -2, -1, -1, 0, 0, 0, 1, 1, 2, 3]

/** By their lowest Attribute and then their highest. Ties go to the one listed first. */
function conceptFor(sheet: Sheet): Concept {
  const [lowest] = ATTRIBUTES.toSorted((a, b) => sheet[a] - sheet[b])
  const [highest] = ATTRIBUTES.filter((each) => each !== lowest).sort((a, b) => sheet[b] - sheet[a])
  const concept = concepts().find((each) => each.lowest === lowest && each.highest === highest)
  return concept ?? refuse('Those Attributes give no concept.')
}

function applyConcept(sheet: Sheet, concept: Concept): void {
  const { name, code, skills, knacks, wounds, gear, spells, rank, debt } = structuredClone(concept)
  Object.assign(sheet, { concept: name, code, skills, talents: knacks, wounds, spells, rank })
  sheet.debt = debt * SILVER
  fitOut(bookLexicon(outfitting), sheet, gear)
}

function* rollPurse({ purse }: Concept): Procedure<Purse> {
  if (!purse) return {}
  const { dice, times, coin } = purse
  const label = `Starting ${coin}${times > 1 ? `, times ${times}` : ''}`
  return { [coin]: times * (yield* roll({ key: 'purse', label, dice })).total }
}

export function* rollNewcomer(table: Table, friend?: Character): Procedure<Character> {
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
  const concept = conceptFor(sheet)
  applyConcept(sheet, concept)
  yield* say(
    `${capitalised(race.name)} ${sheet.concept}, living by the ${sheet.code}’s Code. ${race.trait}`,
    'good',
  )
  const coins = yield* rollPurse(concept)
  const who = yield* enlist(table, race, sheet, friend)
  if (concept.purse?.isBuried) {
    const { hoards } = table.ruleset.gear
    const buried = {
      id: table.newId(),
      name: `Buried silver of ${who.name}`,
      at: table.here,
      coins,
    }
    table.records.put(hoards, hoards.schema.parse(buried))
  } else addCoins(who.sheet.coins, coins)
  return who
}

export const rollCharacter: TableAction = {
  id: 'roll-character',
  label: 'Roll a character',
  icon: 'rolling-dices',
  place: 'party',
  isForm: true,
  *run(table) {
    yield* rollNewcomer(table)
  },
}
