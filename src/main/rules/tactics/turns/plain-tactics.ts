/** How everyone fights when a forecast plays for them. */
import type { Answers } from '@shared/calls'
import { areOpposed } from '../../core/fight'
import { CARRIED } from '../../core/item'
import { likelyFoe } from '../../core/likely-foe'
import { approach, areWalledApart } from '../../core/movement'
import { answering } from '../../core/play'
import type { Procedure } from '../../core/procedure'
import { armsOf, inHand, isOut, moveOf, shotsLeft, spellsOf, unarmed } from '../character/numbers'
import { hexesLeft } from '../combat/budget'
import type { Deed, DeedContext } from '../combat/deed'
import { travel } from '../combat/movement'
import { actingFigure, endTurn } from '../combat/order'
import { attack } from '../deeds/attacks'
import { fullAuto, whyNoBurst } from '../deeds/full-auto'
import { cast } from '../deeds/magery'
import { breakFree, stance } from '../deeds/manoeuvres'
import { caughtIn, coneAt } from '../deeds/spray'
import { ready, reload, whyNoShot } from '../deeds/weapons'
import { stateOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { FISTS, longestRange, RANGE_STEPS, SPELL_STEP } from '../model/gear'

export const TACTICS = {
  does: [
    'Everyone attacks the nearest foe, closing first if need be. With no map all are in reach, and each side pairs off down the list.',
    'Casters throw Bolt. Gunners fire their longest burst unless a friend is in the cone, and reload when empty.',
    'The restrained struggle free, the fallen get up, and empty hands ready a weapon.',
    'Everyone uses their better defence.',
  ],
  ignores: [
    'All-Outs, Aim, Wait, Charge, Disarm, Shove, and changes of place in the order.',
    'Spells that need charging, healing among them.',
    'Cover, retreat and surrender.',
  ],
}

/** What must be seen to before any attack. */
function choreOf({ table, actor }: DeedContext): Deed | undefined {
  const { sheet } = actor
  if (sheet.isRestrained) return breakFree
  if (sheet.stance !== 'standing' && !inHand(sheet).ranged) return stance
  const weapon = inHand(sheet)
  if (!weapon.arm && armsOf(sheet)[0]?.place === CARRIED) return ready
  const hasQuick = stateOf(table, actor).spent.quick.length === 0
  const isUnprimed = weapon.arm?.state.isUncocked || shotsLeft(weapon) <= 0
  if (weapon.ranged && (whyNoShot(actor) || (isUnprimed && !hasQuick))) return reload
}

function* playTurn(doing: DeedContext, foe: Character): Procedure {
  const { table, actor } = doing
  const { board } = table
  const perform = (deed: Deed, answers: Answers = {}): Procedure =>
    answering({ target: foe.id, ...answers }, deed.perform(doing))
  const chore = choreOf(doing)
  if (chore === stance && stateOf(table, actor).spent.hexes > 0) return
  if (chore) return yield* perform(chore)

  const weapon = inHand(actor.sheet)
  const isCaster = 'Magery' in actor.sheet.skills && !weapon.ranged
  const spell = isCaster ? spellsOf(table, actor.sheet).find(({ turns }) => turns === 0) : undefined
  const reach = spell ? SPELL_STEP * RANGE_STEPS : longestRange(weapon)
  const range = (): number => Math.round(board?.range(actor.id, foe.id) ?? reach)
  const canStrike = (): boolean => range() <= reach && !areWalledApart(board, actor.id, foe.id)
  const cell = board?.cellOf(foe.id)
  if (board && cell && !canStrike()) {
    const { spent } = stateOf(table, actor)
    const pace = actor.sheet.stance === 'prone' || range() - reach <= moveOf(actor.sheet) ? 1 : 2
    const length = Math.max(hexesLeft(actor, spent), pace * moveOf(actor.sheet) - spent.hexes)
    const shortBy = areWalledApart(board, actor.id, foe.id) ? 1 : reach
    const route = approach(board, actor.id, cell, { length, shortBy })
    if (route && route.cost <= length) yield* travel(doing, route)
    if (!canStrike() || spent.pace > 1) return
  }

  if (spell) return yield* perform(cast, { spell: spell.name })
  if (range() < weapon.leastReach) {
    return range() <= FISTS.reach
      ? yield* perform(attack, { weapon: unarmed(actor.sheet).name })
      : undefined
  }
  const cone = whyNoBurst(actor) ? null : coneAt(table, actor, foe)
  const isSafe =
    cone !== null &&
    (!cone || caughtIn(table, actor, cone).every((each) => areOpposed(actor, each)))
  yield* perform(isSafe ? fullAuto : attack)
}

function* unprovoked(): Procedure<boolean> {
  return true
}

export function* playRound(table: Table): Procedure {
  const { fight } = table
  if (!fight) return
  const { round } = fight
  do {
    const actor = actingFigure(table)
    const canAct = actor && !isOut(actor) && stateOf(table, actor).spent.standard === null
    const foe = canAct && likelyFoe(table, actor)
    if (actor && foe) yield* playTurn({ table, actor, provoke: unprovoked }, foe)
    yield* endTurn(table)
  } while (fight.round === round && fight.turns.acting !== null)
}
