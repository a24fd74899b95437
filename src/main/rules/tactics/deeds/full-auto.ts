import { sameCell } from '@shared/geometry/grid'
import { refuse } from '@shared/refusal'
import { count } from '@shared/words'
import { askCell, askNumber, objection, say, title } from '../../core/ask'
import { areOpposed } from '../../core/fight'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import { carried, inHand, levelTerms, shotsLeft } from '../character/numbers'
import { deliver, rollToHit } from '../combat/blow'
import type { Deed, DeedContext } from '../combat/deed'
import { injure, keepFooting, rollDamage } from '../combat/harm'
import { commit, feint, mannerTerms } from '../combat/manner'
import { askRange, pickFoe, sight } from '../combat/targeting'
import type { Character } from '../model/game'
import { longestRange } from '../model/gear'
import type { Weapon } from '../model/gear'
import { coneAt, exposed, lineOfFire, spray } from './spray'
import type { Burst } from './spray'
import { aimTerms, discharge, pickWeapon } from './weapons'

const USUAL_RANGE = 3

const isAutomatic = (weapon: Weapon): boolean => Boolean(weapon.ranged?.auto)

export function whyNoBurst({ sheet }: Character, weapon = inHand(sheet)): string | undefined {
  if (!isAutomatic(weapon)) return 'No weapon in hand can fire in full-auto.'
  return shotsLeft(weapon) < 2 ? `The ${weapon.name} has too few shots left.` : undefined
}

function* loadBurst(doing: DeedContext, hasMark: boolean): Procedure<Burst> {
  const { table, actor } = doing
  const weapon = yield* pickWeapon(doing, isAutomatic)
  const { step, auto } = weapon.ranged ?? {}
  if (!step || !auto) refuse(`The ${weapon.name} cannot fire in full-auto.`)
  const reason = whyNoBurst(actor, weapon)
  if (reason) yield* objection(table, 'empty', reason)
  const left = shotsLeft(weapon)
  const max = Math.max(2, Math.min(auto.most, left))
  const label = `Shots, of ${left} loaded`
  const shots = yield* askNumber({ key: 'shots', label, min: 2, max, fallback: max })
  const manner = yield* commit(doing, {
    name: 'Full-Auto',
    isRanged: true,
    hasDice: true,
    canRepeat: false,
    hasMark,
  })
  return { weapon, step, recoil: auto.recoil, shots, manner }
}

/** An overruled Double is a second burst, of as many shots as are left for it. */
function* eachBurst(burst: Burst, fire: (burst: Burst) => Procedure): Procedure {
  yield* fire(burst)
  if (burst.manner !== 'double') return
  const shots = Math.min(burst.shots, shotsLeft(burst.weapon))
  if (shots > 0) yield* nested('second', fire({ ...burst, shots }))
  else yield* say('No shots are left for a second burst.', 'warn')
}

function* fireAt(doing: DeedContext, target: Character, burst: Burst): Procedure {
  const { table, actor } = doing
  const { weapon, shots, manner } = burst
  const { range, terms: place } = yield* sight(doing, target, burst.step)
  const caught = yield* lineOfFire(doing, coneAt(table, actor, target), [target])
  const terms = [
    ...levelTerms(actor.sheet, weapon.skill),
    ...place,
    ...(yield* mannerTerms(manner, true)),
    ...aimTerms(doing, target, weapon),
  ]
  const fooled = manner === 'feint' ? yield* feint(doing, target, terms) : 0
  const toHit = yield* rollToHit(actor, 'To hit', terms, true)
  discharge(weapon, shots)

  function* land(hits: number, working: string): Procedure {
    const blows: number[] = []
    yield* say(`${hits} of ${shots} shots on target.`, 'good')
    while (blows.length < hits)
      blows.push(yield* rollDamage(actor, weapon.damage, manner === 'strong'))
    const text = `${actor.name} hits ${target.name} with ${hits} of ${shots} shots`
    yield* injure(table, target, { blows, text, by: actor, working })
  }
  const hitsAt = (margin: number): number => Math.min(shots, 1 + Math.floor(margin / burst.recoil))
  const blow = {
    attacker: actor,
    target,
    name: 'burst',
    usesMargin: true,
    feint: fooled,
    hitsAt,
    land,
  }
  const strays = shots - (yield* deliver(table, blow, toHit))
  if (strays > 0) {
    yield* say(`The cone takes the ${count(strays, 'shot')} that missed.`)
    yield* nested('cone', spray(doing, { ...burst, shots: strays }, caught, range))
  }
  if (manner === 'moving' && !toHit.isSuccess) yield* keepFooting(table, actor)
}

const FIRING = {
  group: 'Attack',
  time: 'standard',
  canFinishMove: true,
  suits: ({ sheet }: Character) => carried(sheet).some(isAutomatic),
  whyNot: (actor: Character) => whyNoBurst(actor),
} as const

export const fullAuto: Deed = {
  ...FIRING,
  id: 'full-auto',
  label: 'Full-Auto',
  icon: 'bullets',
  key: 'U',
  *perform(doing) {
    const { actor } = doing
    const target = yield* pickFoe(doing)
    yield* title(`${actor.name} fires a burst at ${target.name}`)
    const burst = yield* loadBurst(doing, true)
    if (!(yield* doing.provoke('attacks'))) return
    yield* eachBurst(burst, (each) => fireAt(doing, target, each))
  },
}

export const fullAutoCone: Deed = {
  ...FIRING,
  id: 'full-auto-cone',
  label: 'Full-Auto cone',
  icon: 'gunshot',
  key: 'Y',
  *perform(doing) {
    const { table, actor } = doing
    yield* title(`${actor.name} sprays a cone`)
    const from = table.board?.cellOf(actor.id)
    const toward = from && (yield* askCell({ key: 'toward', label: 'Fire toward' }))
    if (from && toward && sameCell(from, toward))
      refuse('Click a hex other than the shooter’s own.')
    const burst = yield* loadBurst(doing, false)
    const cone = from && toward && { from, toward, length: longestRange(burst.weapon) }
    if (!(yield* doing.provoke('attacks'))) return
    const foes = exposed(table, actor).filter((figure) => areOpposed(actor, figure))
    const caught = yield* lineOfFire(doing, cone, foes)
    // Of several, each one's range is asked in turn.
    const range = cone || caught.length !== 1 ? USUAL_RANGE : yield* askRange(USUAL_RANGE)
    yield* eachBurst(burst, function* (each) {
      discharge(each.weapon, each.shots)
      const hasHit = yield* spray(doing, each, caught, range)
      if (each.manner === 'moving' && !hasHit) yield* keepFooting(table, actor)
    })
  },
}
