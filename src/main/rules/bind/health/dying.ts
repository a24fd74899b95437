import { tallyOf, weightOfFall } from '@main/rules/core/audience'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { refuse } from '@shared/refusal'
import { capitalised, numeral } from '@shared/words'
import { choose, pickCharacter, title } from '../../core/ask'
import { addEffect, UNCONSCIOUS } from '../../core/conditions/lasting'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { pairTerms } from '../character/bonus'
import { isFriend } from '../character/narrate'
import { BASE_TN } from '../character/numbers'
import { hp, isDying, maxHp } from '../character/pools'
import { isAble } from '../character/troupe'
import { check } from '../checks/check'
import { bestTool } from '../checks/tools'
import { afterIntervals } from '../model/clock'
import type { Character, CharacterAction, Table } from '../model/game'
import { knackPower } from '../model/knacks'
import { ATTRIBUTES } from '../model/traits'
import type { Pair } from '../model/traits'
import { spendAp } from '../turns/action-points'
import { touch } from './contagion'
import { amountOf } from './harm'

const SAVING: Pair = { attribute: 'wits', skill: 'medicine' }
const LOWEST_ATTRIBUTE = -5

export const saveTn = ({ sheet }: Character): Term[] => [
  BASE_TN,
  { source: 'HP below 0', value: Math.max(0, -hp(sheet)) },
]

export function die(table: Table, who: Character): void {
  who.sheet.isDead = true
  const text = `${who.name} is dead.`
  table.log({
    kind: 'character',
    audience: 'everyone',
    text,
    who: [who],
    tone: isFriend(who) ? 'bad' : 'plain',
    weight: weightOfFall(who),
    tallies: [tallyOf('died', who)],
  })
}

/** True if they survive losing so much of themselves. */
function* maim(table: Table, who: Character): Procedure<boolean> {
  const { sheet } = who
  const options = ATTRIBUTES.filter((each) => !sheet.lacks.includes(each)).map((value) => ({
    value,
    label: `${capitalised(value)} ${numeral(sheet[value])}`,
  }))
  const attribute = yield* choose({ key: 'attribute', label: 'The player gives up', options })
  const loss = yield* amountOf('1D6', `${capitalised(attribute)} lost`, who)
  sheet[attribute] -= loss
  const text = `${who.name} loses ${loss} ${capitalised(attribute)} for good, leaving ${numeral(sheet[attribute])}.`
  table.log({ kind: 'character', audience: 'everyone', text, who: [who], tone: 'bad' })
  return sheet[attribute] >= LOWEST_ATTRIBUTE
}

export function* save(table: Table, patient: Character): Procedure {
  const skill = (who: Character): number => total(pairTerms(table, who, SAVING))
  const able = present(table)
    .filter((who) => who.id !== patient.id && isAble(who))
    .filter((who) => who.role !== 'foe' || patient.role === 'foe')
    .sort((a, b) => Number(isFriend(b)) - Number(isFriend(a)) || skill(b) - skill(a))
  const healer = yield* pickCharacter({
    key: 'healer',
    label: `Who tends ${patient.name}?`,
    from: able,
    fallback: able[0],
    hint: (who) => `Wits + Medicine ${numeral(skill(who))}`,
    none: `Nobody is left standing to save ${patient.name}.`,
  })
  const grit = {
    source: 'Unstoppable',
    value: Math.ceil(knackPower(patient.sheet, 'Unstoppable') / 2),
  }
  const extra = [grit, ...bestTool(healer.sheet, SAVING.skill)]
  const name = `Saving ${patient.name}`
  const { outcome } = yield* check(table, healer, { ...SAVING, name, tn: saveTn(patient), extra })
  spendAp(table, healer, 1)
  touch(table, healer, patient)
  if (outcome === 'danger' || (outcome === 'tie' && !(yield* maim(table, patient))))
    return die(table, patient)

  patient.sheet.wounds = maxHp(patient.sheet) - 1
  addEffect(patient.sheet, { name: UNCONSCIOUS, until: afterIntervals(table, 1) })
  const text = `${patient.name} lives, at 1 HP, and is unconscious until the Interval ends.`
  table.log({ kind: 'character', audience: 'everyone', text, who: [patient], tone: 'good' })
}

export const saveAction: CharacterAction = {
  id: 'save',
  label: 'Save from death',
  icon: 'first-aid-kit',
  group: 'Health',
  needs: 'life',
  offer: (_, who) => (isDying(who.sheet) ? { cost: `TN ${total(saveTn(who))}` } : undefined),
  *run(table, who) {
    yield* title(`Saving ${who.name}`)
    if (!isDying(who.sheet)) refuse(`${who.name} is not dying.`)
    yield* save(table, who)
  },
}
