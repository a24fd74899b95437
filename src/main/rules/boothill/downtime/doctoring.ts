/** Changes to strength that the referee makes by hand. */
import { audienceFor } from '@main/rules/core/audience'
import { refuse } from '@shared/refusal'
import { capitalised, numeral } from '@shared/words'
import { askNumber, askText, choose, confirm, objection, pick, title } from '../../core/ask'
import { isPc } from '../../core/character'
import type { Procedure } from '../../core/procedure'
import {
  agreesWith,
  baseStrength,
  rawStrength,
  recorded,
  setBase,
  unhealed,
  whyNotBase,
  whyNotStrength,
  woundName,
} from '../character/strength'
import { rollWound, takeBruises, takeWound, woundAt } from '../character/wounds'
import { SEVERITIES } from '../model/game'
import type { Character, Sheet, Table } from '../model/game'
import { locationNamed, locations } from '../model/tables'
import { canWake } from './time'

const BY_HAND = 'Set by the referee'

/** Any other change to a sheet. Until something has happened to them, there is no history to add to. */
export function edited({ now }: Table, sheet: Sheet, change: () => void): void {
  const isFresh = sheet.history.length === 0 && rawStrength(sheet) === baseStrength(sheet)
  recorded(sheet, now, BY_HAND, change)
  if (isFresh && rawStrength(sheet) === baseStrength(sheet)) sheet.history = []
  if (canWake(sheet) && (sheet.history.at(-1)?.before ?? 1) <= 0) sheet.outUntil = null
}

/** A fall in strength counts as brawl damage. A rise heals that first, and then the oldest wounds. */
export function moveStrength(sheet: Sheet, to: number): void {
  let points = to - rawStrength(sheet)
  const eased = Math.min(points, sheet.bruises)
  sheet.bruises -= eased
  points -= eased
  for (const wound of sheet.wounds) {
    const healed = Math.min(points, unhealed(wound))
    wound.healed += healed
    points -= healed
  }
  sheet.wounds = sheet.wounds.filter((wound) => unhealed(wound) > 0)
}

/** A fall, a fire or a kicking mule. */
export function* woundByHand(table: Table, victim: Character): Procedure {
  yield* title(`Wound ${victim.name}`)
  const place = yield* choose({
    key: 'place',
    label: 'Where',
    options: [
      { value: 'rolled', label: 'Roll for it' },
      { value: 'bruises', label: 'Brawl damage' },
      ...locations().map(({ name }) => ({ value: name, label: capitalised(name) })),
    ],
    fallback: 'rolled',
  })
  if (place === 'rolled') return yield* rollWound(table, victim, victim)
  if (place === 'bruises') {
    const points = yield* askNumber({ key: 'points', label: 'Damage', min: 1, max: 99 })
    const reason = yield* askText({ key: 'reason', label: 'Cause', fallback: 'Bruised' })
    return takeBruises(table, victim, points, {
      news: `${victim.name} takes ${points} brawl damage`,
      reason,
    })
  }
  const options = SEVERITIES.map((value) => ({ value, label: capitalised(value) }))
  const severity = yield* choose({ key: 'how', label: 'Severity', options, fallback: 'light' })
  const wound = woundAt(locationNamed(place), severity, table.now)
  const label = 'Strength lost'
  const reduction = yield* askNumber({
    key: 'lost',
    label,
    min: 1,
    max: 99,
    fallback: wound.reduction,
  })
  takeWound(table, victim, { ...wound, reduction })
}

export function* removeWound(table: Table, person: Character): Procedure {
  const { sheet, name } = person
  const wound = yield* pick({
    key: 'wound',
    label: 'Wound',
    from: sheet.wounds,
    option: (each) => ({
      value: `${sheet.wounds.indexOf(each)}`,
      label: capitalised(woundName(each)),
    }),
    none: `${name} has no wounds.`,
  })
  const text = `${name} is rid of the ${woundName(wound)}.`
  edited(table, sheet, () => sheet.wounds.splice(sheet.wounds.indexOf(wound), 1))
  table.log({ kind: 'character', audience: 'everyone', text, tone: 'good', who: [person] })
}

/** Checks a strength that a player has written down, and takes it if the rules allow. */
export function* stateStrength(table: Table, person: Character): Procedure {
  const { sheet, name } = person
  yield* title(`${name}’s strength`)
  const before = rawStrength(sheet)
  const question = {
    key: 'stated',
    label: 'Current strength',
    min: -99,
    max: 999,
    fractional: true,
  }
  const stated = yield* askNumber({ ...question, fallback: before })
  const audience = audienceFor(person)
  if (agreesWith(sheet, stated)) {
    const text = `A strength of ${numeral(stated)} agrees with ${name}’s wounds.`
    return table.log({ kind: 'character', text, who: [person], audience })
  }
  if (!Number.isInteger(stated))
    refuse(`${name}’s wounds leave ${numeral(before)}. A new strength must be whole.`)
  const impossible = whyNotStrength(sheet, stated, true)
  if (impossible) refuse(`${impossible} Raise the base first.`)
  const isHealing =
    stated > before && (yield* confirm({ key: 'healing', label: 'By healing', fallback: false }))
  const whyNot = whyNotStrength(sheet, stated, isHealing)
  if (whyNot) yield* objection(table, 'no-healing', whyNot)
  edited(table, sheet, () => moveStrength(sheet, stated))
  const text = `${name}’s strength goes from ${numeral(before)} to ${numeral(stated)}${isHealing ? ', by healing' : ''}.`
  table.log({ kind: 'character', text, who: [person], audience })
}

export function* askBase(table: Table, isPlayer: boolean, fallback: number): Procedure<number> {
  const base = yield* askNumber({
    key: 'strength',
    label: 'Base strength',
    min: 1,
    max: 999,
    fallback,
  })
  const whyNot = isPlayer && whyNotBase(base)
  if (whyNot) yield* objection(table, 'odd-strength', whyNot)
  return base
}

export function* changeBase(table: Table, person: Character): Procedure {
  const { sheet, name } = person
  const base = yield* askBase(table, isPc(person), baseStrength(sheet))
  edited(table, sheet, () => setBase(sheet, base))
  const audience = audienceFor(person)
  table.log({
    kind: 'character',
    text: `${name}’s base strength is ${base}.`,
    who: [person],
    audience,
  })
}

export function* bringRound(table: Table, person: Character): Procedure {
  const { sheet, name } = person
  if (!canWake(sheet))
    refuse(`${name} can be brought round only from a knockout, with strength 1 or more.`)
  if (table.fight || (sheet.outUntil ?? 0) > table.now) {
    yield* objection(
      table,
      'too-soon',
      'A knockout lasts the fight, and 5 minutes from a brawl or an hour from wounds.',
    )
  }
  sheet.outUntil = null
  table.log({
    kind: 'character',
    audience: 'everyone',
    text: `${name} comes round.`,
    tone: 'good',
    who: [person],
  })
}
