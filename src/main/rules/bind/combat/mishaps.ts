/** Weapons that hurt someone they were not aimed at. */
import { pickCharacters, roll } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { bonusTerms } from '../character/bonus'
import { tell } from '../character/narrate'
import { RUNNING } from '../character/numbers'
import { check } from '../checks/check'
import { damageDice } from '../model/damage-dice'
import { strike } from '../health/harm'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import type { Item } from '../model/item'
import { bandsAround } from '../model/outcome'
import type { Pair } from '../model/traits'
import { oneOrNobody } from '../prompts/people'
import { isStanding } from '../turns/action-points'
import { nextToAct } from '../turns/order'
import { othersPresent } from '../turns/others'
import { stepsBetween } from './reach'

const LOADING: Pair = { attribute: 'dexterity', skill: 'academics' }

/** Whether a hagbut was loaded well stays hidden until it is fired. True if it goes off properly. */
export function* ignite(table: Table, who: Character): Procedure<boolean> {
  const tn = 10
  const loading = yield* roll({
    key: 'loading',
    label: 'How well it was loaded',
    dice: '2D6',
    terms: bonusTerms(table, who, LOADING),
    against: { label: 'TN', terms: [{ source: 'Loading a hagbut', value: tn }] },
    bands: bandsAround(tn, 'Misfires', 'Fires'),
    gm: true,
  })
  if (loading.total >= tn) return true
  tell(table, [who], `${who.name}’s hagbut misfires.`)
  if (tn - loading.total < 3) return false
  yield* strike(table, who, { text: `It bursts in ${who.name}’s hands`, dice: '3D6', by: who })
  const from = othersPresent(table, who).filter((other) => !turnOf(table, other)?.hasFled)
  const fallback = from.filter((other) => (stepsBetween(table, who, other) ?? Infinity) <= 1)
  for (const other of yield* pickCharacters({
    key: 'bystanders',
    label: 'Standing by',
    from,
    fallback,
  }))
    yield* strike(table, other, { text: `The burst catches ${other.name}`, dice: '1D6', by: who })
  return false
}

/** A weapon knocked from a hand flies at whoever acts next, if they are near enough. */
export function* sendFlying(
  table: Table,
  { name, weapon }: Item,
  steps: number,
  [disarmer, owner]: [Character, Character],
): Procedure {
  const from = othersPresent(table, owner).filter(
    (other) => other.id !== disarmer.id && isStanding(table, other),
  )
  const nextId = nextToAct(table)?.id
  const fallback = from.find(
    (other) => other.id === nextId && (stepsBetween(table, owner, other) ?? 0) <= steps,
  )
  const who = yield* oneOrNobody({ key: 'in-the-way', label: 'It flies at', from, fallback })
  if (!who) return
  const { outcome } = yield* check(table, who, { ...RUNNING, name: 'Dodging', tn: 12 })
  if (outcome !== 'danger') return
  const dice = damageDice(weapon?.damage ?? 0)
  yield* strike(table, who, { text: `The ${name} hits ${who.name}`, dice })
}
