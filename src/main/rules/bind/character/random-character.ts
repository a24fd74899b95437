import { z } from 'zod'
import data from '@resources/bind/concepts.json'
import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { rollTogether, say } from '../../core/ask'
import { catalogue } from '../../core/catalogue'
import { bookLexicon, fitOut } from '../../core/items/outfit'
import { outfitting } from '../inventory/belongings'
import type { TableAction } from '../model/game'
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
})

const concepts = catalogue(z.array(conceptSchema), data)

/** By the roll of 2D6, from 2 to 12. */
const ATTRIBUTE_ROLLS = [-3, -2, -1, -1, 0, 0, 0, 1, 1, 2, 3]

/** By their lowest Attribute and then their highest. Ties go to the one listed first. */
function applyConcept(sheet: Sheet): void {
  const [lowest] = ATTRIBUTES.toSorted((a, b) => sheet[a] - sheet[b])
  const [highest] = ATTRIBUTES.filter((each) => each !== lowest).sort((a, b) => sheet[b] - sheet[a])
  const concept = concepts().find((each) => each.lowest === lowest && each.highest === highest)
  if (!concept) return
  const { name, code, skills, knacks, wounds, gear } = structuredClone(concept)
  Object.assign(sheet, { concept: name, code, skills, talents: knacks, wounds })
  fitOut(bookLexicon(outfitting), sheet, gear)
}

export const rollCharacter: TableAction = {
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
