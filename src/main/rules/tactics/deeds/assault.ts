/** The course that Attack, Disarm and Shove all run. */
import type { Term } from '@shared/explained'
import { title } from '../../core/ask'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import { isOut } from '../character/numbers'
import { deliver, rollToHit } from '../combat/blow'
import type { DeedContext } from '../combat/deed'
import { keepFooting } from '../combat/harm'
import { commit, feint, mannerTerms } from '../combat/manner'
import type { Kind, Manner } from '../combat/manner'
import { askDarkness, closeIn, meleeTerms, sight } from '../combat/targeting'
import type { Character } from '../model/game'
import type { Weapon } from '../model/gear'
import { aimTerms, discharge, prime } from './weapons'

interface Assault extends Pick<Kind, 'name' | 'hasDice' | 'usual'> {
  /** "attacks", for the title. */
  verb: string
  target: Character
  weapon: Weapon
  skill: Term[]
  land(manner: Manner, working: string): Procedure
}

export function* assault(doing: DeedContext, plan: Assault): Procedure {
  const { table, actor } = doing
  const { target, weapon } = plan
  const { ranged } = weapon
  yield* title(`${actor.name} ${plan.verb} ${target.name}`)
  const isRanged = Boolean(ranged)
  const canRepeat = !ranged || (ranged.magazine > 1 && !ranged.needsCocking)
  const manner = yield* commit(doing, { ...plan, isRanged, canRepeat })
  if (!ranged && !(yield* closeIn(doing, target, weapon))) return
  if (!(yield* doing.provoke('attacks'))) return

  const place = ranged
    ? (yield* sight(doing, target, ranged.step)).terms
    : [...meleeTerms(actor), ...(yield* askDarkness(doing, target))]
  const terms = [...plan.skill, ...place, ...(yield* mannerTerms(manner, isRanged))]
  const fooled = manner === 'feint' ? yield* feint(doing, target, terms) : 0
  const name = plan.hasDice ? weapon.name : plan.name

  function* strike(label: string): Procedure {
    yield* prime(doing, weapon)
    const toHit = yield* rollToHit(actor, label, [...terms, ...aimTerms(doing, target, weapon)])
    discharge(weapon, 1)
    const land = (_: number, working: string): Procedure => plan.land(manner, working)
    const blow = { attacker: actor, target, name, canBeParried: !ranged, feint: fooled, land }
    yield* deliver(table, blow, toHit)
    if (manner === 'moving' && !toHit.isSuccess) yield* keepFooting(table, actor)
  }

  yield* strike('To hit')
  if (manner === 'double' && !isOut(target)) yield* nested('second', strike('Second attack'))
}
