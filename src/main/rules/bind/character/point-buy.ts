import { refuse } from '@shared/refusal'
import { capitalised, count } from '@shared/words'
import { askNumber, askText, choose, objection, pick, roll, sayWhatIsLeft } from '../../core/ask'
import { readTalent } from '../../core/conditions/views'
import { gearEntries, gearNames, lexiconOf, readGear } from '../../core/items/gear-text'
import { fit } from '../../core/items/outfit'
import type { Procedure } from '../../core/procedure'
import { codeNames } from '../model/codes'
import type { Table, TableAction } from '../model/game'
import { raceNamed, RACES } from '../model/races'
import { setSkill, sheetSchema } from '../model/sheet'
import type { Sheet } from '../model/sheet'
import { ATTRIBUTES, SHORT_NAMES, SKILLS } from '../model/traits'
import { applyRace, enlist } from './creation'
import { attributePrice, knackPrice, skillPrice } from './experience'

const STARTING_XP = 50

const upTo = (last: number, price: (step: number) => number): number =>
  Array.from({ length: last }, (_, step) => price(step + 1)).reduce((sum, each) => sum + each, 0)

/** Returns the XP spent. An Attribute taken below 0 gives back what raising it would cost. */
function* buyTraits(table: Table, sheet: Sheet): Procedure<number> {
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
    entries: table.content(table.ruleset.effects.talents).all.map(({ name }) => name),
    fallback: '',
  })
  sheet.talents = gearEntries(knacks).map(
    (entry) => readTalent(table, entry) ?? refuse(`There is no Knack called “${entry}”.`),
  )
  return spent + upTo(sheet.talents.length, knackPrice)
}

function* outfit(table: Table, sheet: Sheet): Procedure {
  const levels = Object.values(sheet.skills).reduce((sum, level) => sum + level, 0)
  const text = yield* askText({
    key: 'gear',
    label: `Starting items (${levels})`,
    placeholder: 'shortsword, rope',
    entries: gearNames(table),
    fallback: '',
  })
  const { gear: items } = readGear(lexiconOf(table), text)
  if (items.length < levels)
    yield* sayWhatIsLeft(`${count(levels - items.length, 'item')} still to choose.`, 1)
  if (items.length > levels)
    yield* objection(
      table,
      'too-much',
      `That is ${items.length} items, for ${levels} levels of Skill.`,
    )
  for (const item of items) fit(table.ruleset.gear, sheet, item)
  const purse = yield* roll({ key: 'purse', label: `Copper, times ${2 ** levels}`, dice: '3D6−5' })
  sheet.coins.cp = Math.min(1_000_000, Math.max(0, purse.total) * 2 ** levels)
}

export const buildCharacter: TableAction = {
  id: 'build-character',
  label: 'Build with 50 XP',
  icon: 'abacus',
  place: 'party',
  isForm: true,
  *run(table) {
    const race = yield* pick({
      key: 'race',
      label: 'Race',
      from: RACES,
      option: ({ name, trait }) => ({ value: name, label: capitalised(name), hint: trait }),
      fallback: raceNamed('human'),
    })
    const sheet = sheetSchema.parse({})
    sheet.code = yield* choose({
      key: 'code',
      label: 'Code',
      options: codeNames().map((value) => ({ value, label: value })),
      fallback: 'Wanderer',
    })
    const spent = yield* buyTraits(table, sheet)
    const left = STARTING_XP - spent
    yield* sayWhatIsLeft(
      `${spent} of ${STARTING_XP} XP spent${left > 0 ? `: ${left} unspent, and kept for later` : ''}.`,
      left,
    )
    if (spent > STARTING_XP)
      yield* objection(table, 'overspent', `That is ${spent - STARTING_XP} XP too many.`)
    sheet.spareXp = Math.max(0, STARTING_XP - spent)
    yield* outfit(table, sheet)
    applyRace(sheet, race)
    yield* enlist(table, race, sheet)
  },
}
