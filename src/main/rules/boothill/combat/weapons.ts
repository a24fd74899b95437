import { refuse } from '@shared/refusal'
import { capitalised, count } from '@shared/words'
import { askNumber, objection, pick, say, title } from '../../core/ask'
import { countOf, removeItems, stow } from '../../core/items/stacks'
import type { Procedure } from '../../core/procedure'
import { turnOf } from '../model/game'
import type { Character, Sheet, Table } from '../model/game'
import { AMMUNITION, loadInWords, outfitting, weaponOf, weaponsOf } from '../model/goods'
import type { Carried } from '../model/goods'
import { aimAt } from './gunplay'
import { paceOf } from './movement'

/** Someone made from a name alone is armed when they first shoot, with no trip to their sheet. */
export function* armIfUnarmed(table: Table, person: Character): Procedure {
  const { sheet, name } = person
  if (weaponsOf(sheet).length > 0) return
  yield* say(`${name} has no weapon yet. The one that you choose is theirs to keep.`)
  const weapon = yield* pick({
    key: 'arm',
    label: 'Weapon',
    from: table.content(outfitting.items).all.filter((each) => each.weapon && !each.guise),
    option: (each) => ({ value: each.name, label: capitalised(each.name) }),
  })
  stow(sheet.gear, outfitting.make(weapon))
  table.log({
    kind: 'fight',
    audience: 'everyone',
    text: `${name} takes the ${weapon.name} in hand.`,
    who: [person],
  })
}

/** Asks which weapon if there is a choice, and puts it in their hand. */
export function* takeInHand(
  person: Character,
  isWanted: (carried: Carried) => boolean,
): Procedure<Carried> {
  const { gear } = person.sheet
  const weapons = weaponsOf(person.sheet)
  const [first = refuse(`${person.name} has no weapon.`)] = weapons
  if (weapons.length === 1) return first
  const chosen = yield* pick({
    key: 'weapon',
    label: 'Weapon',
    from: weapons,
    option: (carried) => ({
      value: `${weapons.indexOf(carried)}`,
      label: capitalised(carried.name),
      hint: loadInWords(carried),
    }),
    fallback: weapons.find(isWanted) ?? first,
  })
  if (chosen !== first) gear.unshift(...gear.splice(gear.indexOf(chosen), 1))
  return chosen
}

const roomIn = ({ weapon, state }: Carried): number => weapon.holds - state.loaded

export const spareFor = (sheet: Sheet, { weapon: { ammunition } }: Carried): number =>
  ammunition ? countOf(sheet, AMMUNITION[ammunition]) : 1

/** The rounds that it has room for and they have to hand. A thrown weapon is just picked up. */
export const loadable = (sheet: Sheet, carried: Carried): number =>
  Math.max(0, Math.min(roomIn(carried), spareFor(sheet, carried)))

export function load(sheet: Sheet, carried: Carried, rounds = loadable(sheet, carried)): void {
  const { ammunition } = carried.weapon
  if (ammunition) removeItems(sheet, AMMUNITION[ammunition], rounds)
  carried.state.loaded += rounds
}

export const needsLoading = (sheet: Sheet): boolean =>
  weaponsOf(sheet).some((each) => roomIn(each) > 0)

export function* reload(table: Table, person: Character): Procedure {
  const { sheet, name } = person
  const carried = yield* takeInHand(person, (each) => roomIn(each) > 0)
  const weapon = weaponOf(carried)
  const room = roomIn(carried)
  if (room <= 0) refuse(`${name}’s ${weapon.name} needs no loading.`)
  if (!weapon.ammunition) {
    load(sheet, carried)
    return table.log({
      kind: 'fight',
      audience: 'everyone',
      text: `${name} recovers the ${weapon.name}.`,
      who: [person],
    })
  }

  yield* title(`${name} reloads`)
  const figure = turnOf(table, person)
  const time = table.fight ? weapon.reloads - figure.reloaded : room
  const fallback = Math.max(1, Math.min(loadable(sheet, carried), time))
  const rounds = yield* askNumber({ key: 'rounds', label: 'Rounds', min: 1, max: room, fallback })
  const spare = spareFor(sheet, carried)
  if (rounds > spare)
    yield* objection(table, 'no-spare', `${name} has ${spare || 'no'} spare ${weapon.ammunition}.`)
  if (rounds > time) {
    yield* objection(
      table,
      'no-time',
      `A ${weapon.name} takes ${count(weapon.reloads, 'round')} a turn.`,
    )
  }
  if (!paceOf(table, person).isWalk)
    yield* objection(table, 'too-fast', 'Reloading allows no more than a walk.')
  load(sheet, carried, rounds)
  figure.reloaded += rounds
  aimAt(figure, null)
  table.log({
    kind: 'fight',
    audience: 'everyone',
    text: `${name} reloads the ${weapon.name}.`,
    detail: `${loadInWords(carried)}.`,
    who: [person],
  })
}
