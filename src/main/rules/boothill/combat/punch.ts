import type { Answers } from '@shared/calls'
import { capitalised } from '@shared/words'
import { choose, confirm, objection, title } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { stb } from '../character/strength'
import { rollWound } from '../character/wounds'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { weaponsOf } from '../model/goods'
import type { Carried } from '../model/goods'
import { brawling, rowFor } from '../model/tables'
import { bandsOf, land, opening, rollToBrawl, takeRound, tell } from './brawl'
import { holdOn, letGo } from './holds'

const IMPLEMENTS = {
  fists: { roll: 0, damage: 0 },
  club: { roll: -1, damage: 1 },
  chair: { roll: -2, damage: 2 },
  blade: { roll: 0, damage: 0 },
}

const isBlade = ({ weapon, state }: Carried): boolean => weapon.isBlade === true && state.loaded > 0

/** For when nobody has said “punch”: a knife in hand is used. A lance is too long to be assumed. */
export function likeliestBlow({ sheet }: Character): Answers {
  const [held] = weaponsOf(sheet)
  return held && isBlade(held) && held.weight < 5 ? { with: 'blade' } : {}
}

function* askImplement(): Procedure<keyof typeof IMPLEMENTS> {
  return yield* choose({
    key: 'with',
    label: 'With',
    options: [
      { value: 'fists', label: 'Fists' },
      { value: 'club', label: 'Club', hint: '−1 to the roll, +1 damage' },
      { value: 'chair', label: 'Chair', hint: '−2 to the roll, +2 damage' },
      { value: 'blade', label: 'Blade', hint: 'A hit rolls a wound' },
    ],
    fallback: 'fists',
  })
}

export function* punch(table: Table, attacker: Character, foe: Character): Procedure {
  const { name, sheet } = attacker
  yield* title(`${name} swings at ${foe.name}`)
  yield* takeRound(table, attacker, foe)
  const hold = holdOn(table, attacker)
  if (hold?.holds === 'both')
    yield* objection(table, 'hugged', `Nobody can punch from a ${hold.name}.`)
  letGo(table, attacker)
  const implement = yield* askImplement()
  if (implement === 'blade' && !weaponsOf(sheet).some(isBlade))
    yield* objection(table, 'no-blade', `${name} has no blade.`)
  const fallback = hold?.holds === sheet.gunHand
  const isOffHand = yield* confirm({
    key: 'off-hand',
    label: 'Off hand',
    fallback,
    tucked: !fallback,
  })

  const rows = brawling().punch
  const terms = [{ source: capitalised(implement), value: IMPLEMENTS[implement].roll }]
  const swing = yield* rollToBrawl(table, attacker, { label: 'Punch', terms, bands: bandsOf(rows) })
  const blow = rowFor(rows, swing.total)
  turnOf(table, foe).nextRoll += blow.foeNext
  if (blow.damage === 0) {
    return tell(
      table,
      attacker,
      foe,
      `${name} swings at ${foe.name} and misses${opening(blow, foe)}.`,
      swing,
    )
  }
  if (implement === 'blade') {
    table.log({
      kind: 'fight',
      audience: 'everyone',
      text: `${name} cuts ${foe.name}.`,
      detail: swing.detail,
      who: [attacker, foe],
    })
    return yield* rollWound(table, attacker, foe, { bonus: stb(sheet) })
  }
  const hasOneArm = hold?.holds === 'left' || hold?.holds === 'right'
  const value =
    (hasOneArm ? blow.oneArm : undefined) ?? (isOffHand ? blow.offHand : undefined) ?? blow.damage
  const damage = [
    { source: capitalised(blow.name), value },
    { source: capitalised(implement), value: IMPLEMENTS[implement].damage },
  ]
  const called = implement === 'fists' ? blow.name : `${blow.name} with a ${implement}`
  land(table, attacker, foe, { name: called, damage }, swing)
}
