/** The opening that all hostile acts share: a target, a fight to have it in, and the AP to start. */
import { numeral } from '@shared/words'
import { pickCharacter, title } from '../../core/ask'
import { drawIn } from '../../core/draw-in'
import type { Procedure } from '../../core/procedure'
import { hp } from '../character/pools'
import type { Character, Table } from '../model/game'
import { readyToAct } from '../turns/action-points'
import { foesOf, othersPresent } from '../turns/others'
import { flow } from './flow'
import { isInReach } from './reach'

/** Standing foes come first. The only one, or the only one in reach, needs no choosing. */
export function askTarget(table: Table, who: Character, label = 'Target'): Procedure<Character> {
  const foes = foesOf(table, who)
  const near = foes.length > 1 ? foes.filter((foe) => isInReach(table, who, foe)) : foes
  return pickCharacter({
    key: 'target',
    label,
    from: [...foes, ...othersPresent(table, who).filter((other) => !foes.includes(other))],
    fallback: near.length === 1 ? near[0] : undefined,
    hint: ({ sheet }) => `${numeral(hp(sheet))} HP`,
    none: 'There is nobody else here. Add foes from the Bestiary.',
  })
}

/** `verb` goes between the two names in the title: "attacks". */
export function* engage(table: Table, who: Character, verb: string): Procedure<Character> {
  yield* title(`${who.name} ${verb}…`)
  const target = yield* askTarget(table, who)
  yield* title(`${who.name} ${verb} ${target.name}`)
  yield* drawIn(table, flow, [who, target])
  yield* readyToAct(table, who)
  return target
}
