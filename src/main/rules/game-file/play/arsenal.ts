/** What a character can attack with or use, and how often. */
import { sideOf } from '@shared/characters'
import { capitalised, folded } from '@shared/words'
import { objection, roll } from '../../core/ask'
import { thrownBy } from '../../core/character'
import type { Item } from '../../core/item'
import type { Procedure } from '../../core/procedure'
import { plainAttack } from '../model/abilities'
import type { Ability } from '../model/abilities'
import { labelOf, numberOf, traitOf } from '../model/game'
import type { Scope } from '../model/game'
import type { Model } from '../model/model'
import type { Trait } from '../model/numbers'
import { setTraits, tell } from './changes'

export const abilitiesIn = (model: Model, scope: Scope, { read, field }: Trait): Ability[] =>
  model.abilities.read(String(read?.(scope) ?? ''), field?.spends)

export function abilitiesOf(model: Model, scope: Scope): Ability[] {
  const all: Ability[] = []
  for (const trait of model.abilityTraits) all.push(...abilitiesIn(model, scope, trait))
  return all
}

function weaponOf({ spec }: Model, item: Item): Ability {
  const dice = traitOf(item, 'damage')
  const tags = Object.keys(spec.items.fields).filter((key) => traitOf(item, key) === true)
  return plainAttack(capitalised(item.name), String(dice), {
    damage: [{ dice: String(dice), type: String(traitOf(item, 'damageType') ?? '') }],
    bonus: numberOf(traitOf(item, 'bonus')),
    range: numberOf(traitOf(item, 'range')) || undefined,
    tags: tags.map((tag) => tag.toLowerCase()),
  })
}

export function attacksOf(model: Model, scope: Scope): Ability[] {
  const attacks = abilitiesOf(model, scope).filter(({ isAttack }) => isAttack)
  for (const item of scope.who.sheet.gear)
    if (traitOf(item, 'damage')) attacks.push(weaponOf(model, item))
  return attacks
}

/** Whether Bothy has anything to roll or count for it. */
export const isPlayable = ({
  isAttack,
  save,
  damage,
  uses,
  spends,
  hasOptions,
}: Ability): boolean =>
  !hasOptions && (isAttack || Boolean(save ?? uses ?? spends) || damage.length > 0)

export const usesGone = ({ who }: Scope, { name, optionOf }: Ability): number =>
  numberOf(who.sheet.spent[optionOf ?? name])

export function whySpent(model: Model, scope: Scope, ability: Ability): string | undefined {
  const { name, uses, recharge, spends, cost } = ability
  if (uses && usesGone(scope, ability) >= uses)
    return `${name} ${recharge ? 'has not recharged' : 'is used up'}.`
  const pool = spends && model.traits.get(spends)
  return pool && numberOf(pool.formula.get(scope)) < cost
    ? `${scope.who.name} has too few ${pool.label.toLowerCase()} left.`
    : undefined
}

export function* spend(model: Model, scope: Scope, ability: Ability): Procedure {
  const reason = whySpent(model, scope, ability)
  if (reason) yield* objection(scope.table, 'spent', reason)
  if (ability.uses)
    scope.who.sheet.spent[ability.optionOf ?? ability.name] = usesGone(scope, ability) + 1
  const pool = ability.spends && model.traits.get(ability.spends)
  if (pool) setTraits(scope, [[pool, numberOf(pool.formula.get(scope)) - ability.cost]])
}

export const hasSpentAny = ({ sheet }: Scope['who']): boolean => Object.keys(sheet.spent).length > 0

export function* rechargeAll(model: Model, scope: Scope): Procedure {
  const { who } = scope
  for (const name of Object.keys(who.sheet.spent)) {
    const least = abilitiesOf(model, scope).find((each) => each.name === name)?.recharge
    if (!least) continue
    const { total } = yield* roll({
      key: `recharge-${who.id}`,
      label: `${name} recharges`,
      dice: '1d6',
      ...thrownBy(who),
      bands: [
        { label: 'Not yet', tone: 'bad', upTo: least - 1 },
        { label: 'Recharged', tone: 'good' },
      ],
    })
    if (total >= least) Reflect.deleteProperty(who.sheet.spent, name)
    tell(
      scope,
      `${who.name}: ${name} ${total >= least ? 'recharges' : 'does not recharge'} on ${total}.`,
    )
  }
}

function restore(model: Model, scope: Scope, isDue: (ability: Ability) => unknown): void {
  for (const { name } of abilitiesOf(model, scope).filter(isDue))
    Reflect.deleteProperty(scope.who.sheet.spent, name)
}

export const restoreRecharging = (model: Model, scope: Scope): void =>
  restore(model, scope, ({ recharge }) => recharge)

/** "Short or Long Rest" names both "Short rest" and "Long rest". */
const waitsFor = ({ rest = '' }: Ability, label: string): boolean =>
  new Set(folded(label).split(' ')).isSubsetOf(new Set(folded(rest).split(' ')))

export const restoreByRest = (model: Model, scope: Scope, label: string): void =>
  restore(model, scope, (ability) => waitsFor(ability, label))

/** Our ruling: those outside the party take their rests unseen, so a new day gives them all back. */
export function restoreForTheDay(model: Model, scope: Scope): void {
  const { who } = scope
  const rests = Object.entries(model.spec.rests).map(([key, spec]) => labelOf(key, spec))
  const waiting = (sideOf(who) === 'party' ? abilitiesOf(model, scope) : [])
    .filter((ability) => rests.some((label) => waitsFor(ability, label)))
    .map(({ name }) => name)
  for (const name of Object.keys(who.sheet.spent))
    if (!waiting.includes(name)) Reflect.deleteProperty(who.sheet.spent, name)
}
