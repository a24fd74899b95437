/** Exhaustion, and what mends it. */
import type { Option } from '@shared/actions'
import { refuse } from '@shared/refusal'
import { askNumber, choose, objection, pickCharacter } from '../../core/ask'
import { isUnder } from '../../core/conditions/lasting'
import { areOpposed } from '../../core/fight'
import { present } from '../../core/table'
import { skillOf } from '../character/bonus'
import { record, watchPenalty } from '../character/narrate'
import { afterHardiness, bleeding, gainEp, healHp, isDying, loseHp } from '../character/pools'
import { isAble } from '../character/troupe'
import { check } from '../checks/check'
import { bestTool } from '../checks/tools'
import { askElement, hasAtHand, tallied, useUp } from '../inventory/alchemicals'
import { DEFAULT_TN } from '../model/outcome'
import { ELEMENTS } from '../model/traits'
import type { MenuItem } from '../prompts/menu'
import { touch } from './contagion'
import { cure, diseaseActions, elixirsFor } from './disease-actions'
import { die } from './dying'
import { illnessesOf } from './sickness'

const CAUSES = [
  { value: 'ep', label: 'Exertion', hint: 'A climb, a cold swim, a long run. Rest clears it.' },
  { value: 'poisonEp', label: 'Poison', hint: 'Only an Elixir clears it. Dwarves take half.' },
  { value: 'diseaseEp', label: 'Disease', hint: 'Only an Elixir clears it.' },
] as const

export const exhaustion: MenuItem = {
  id: 'exhaust',
  label: 'Exhaustion, poison or disease',
  hint: 'EP, which luck never stops.',
  *run(table, who) {
    const cause = yield* choose({ key: 'cause', label: 'From', options: CAUSES, fallback: 'ep' })
    const dose = yield* askNumber({ key: 'ep', label: 'EP', min: 1, max: 99, fallback: 1 })
    if (cause === 'ep' && table.fight)
      yield* objection(table, 'mid-fight', 'Exertion only tells once the fight is over.')
    const ep = cause === 'poisonEp' ? afterHardiness(who.sheet, dose) : dose
    const penaltyChange = watchPenalty(table, who)
    if (cause === 'ep' || bleeding(who.sheet)) gainEp(who.sheet, ep)
    else who.sheet[cause] += ep
    const name = CAUSES.find(({ value }) => value === cause)?.label.toLowerCase()
    record(table, 'character', who, `${who.name} takes ${ep} EP from ${name}.${penaltyChange()}`)
  },
}

const elixir: MenuItem = {
  id: 'elixir',
  label: 'Drink an Elixir',
  hint: 'One of the right Sphere cures a poison or a disease.',
  appliesTo: (_, { sheet }) => sheet.poisonEp + sheet.diseaseEp + illnessesOf(sheet).length > 0,
  *run(table, who) {
    const illnesses = illnessesOf(who.sheet)
    const isNameless = !isUnder(who.sheet, 'Breathrot')
    const burdens = CAUSES.filter(
      ({ value }) =>
        who.sheet[value] > 0 && (value === 'poisonEp' || (value === 'diseaseEp' && isNameless)),
    )
    const options: Option[] = [
      ...illnesses.map((it) => ({
        value: it.name,
        label: it.name,
        hint: tallied('Elixir', elixirsFor(it)),
      })),
      ...burdens,
    ]
    const fallback = options[0]?.value ?? refuse(`${who.name} is neither poisoned nor diseased.`)
    const chosen = yield* choose({ key: 'cause', label: 'Against', options, fallback })
    const illness = illnesses.find(({ name }) => name === chosen)
    if (illness) return yield* cure(table, who, illness)

    const held = ELEMENTS.filter((element) => hasAtHand(table, who, 'Elixir', element))
    const element = yield* askElement('The Sphere that cures it', held[0])
    yield* useUp(table, who, 'Elixir', [element])
    const cause = chosen === 'poisonEp' ? chosen : 'diseaseEp'
    const penaltyChange = watchPenalty(table, who)
    const cured = who.sheet[cause]
    who.sheet[cause] = 0
    record(table, 'character', who, `An Elixir rids ${who.name} of ${cured} EP.${penaltyChange()}`)
  },
}

const firstAid: MenuItem = {
  id: 'first-aid',
  label: 'First aid',
  hint: 'Dexterity + Medicine turns a wound of 1 HP into 1 EP, or makes it worse.',
  appliesTo: (_, { sheet }) => sheet.wounds === 1,
  *run(table, who) {
    if (who.sheet.wounds !== 1)
      yield* objection(table, 'too-deep', 'First aid only helps when exactly 1 HP is lost.')
    const able = present(table).filter((each) => !areOpposed(who, each) && isAble(each))
    const [fallback] = able.toSorted(
      (a, b) => skillOf(b.sheet, 'medicine') - skillOf(a.sheet, 'medicine'),
    )
    const healer = yield* pickCharacter({ key: 'healer', label: 'Given by', from: able, fallback })
    const extra = bestTool(healer.sheet, 'medicine')
    const { outcome } = yield* check(table, healer, {
      name: 'First aid',
      attribute: 'dexterity',
      skill: 'medicine',
      tn: DEFAULT_TN,
      extra,
    })
    touch(table, healer, who)
    if (outcome === 'tie') return
    if (outcome === 'danger') loseHp(who.sheet, 1)
    else gainEp(who.sheet, healHp(who.sheet, 1))
    record(
      table,
      'character',
      who,
      outcome === 'danger' ? `${who.name} loses another HP.` : `${who.name}’s wound becomes 1 EP.`,
    )
  },
}

const death: MenuItem = {
  id: 'die',
  label: 'Let them die',
  hint: 'Nobody comes in time.',
  appliesTo: (_, { sheet }) => isDying(sheet),
  *run(table, who) {
    die(table, who)
  },
}

export const remedies = [firstAid, elixir, ...diseaseActions, death]
