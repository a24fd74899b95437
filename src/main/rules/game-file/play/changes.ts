/** What steps do to a character, each with its line in the log. */
import { audienceFor, tallyOf, weightOfFall } from '../../core/audience'
import type { Incapacity } from '../../core/character'
import type { Effect } from '../../core/common-sheet'
import {
  addEffect,
  conditionNamed,
  isImmune,
  isUnder,
  liftEffects,
} from '../../core/conditions/lasting'
import { holderOf } from '../../core/items/holders'
import { dealing, lotText, receive, takeCoins, talliesOf } from '../../core/items/transfer'
import type { Procedure } from '../../core/procedure'
import { numberOf } from '../model/game'
import type { Character, Scope, Table, Value } from '../model/game'
import type { Trait } from '../model/numbers'
import { forget } from '../model/recall'
import { changeUses, usesLeft } from '../model/supplies'
import { valueText } from '../model/template'

const LARGEST_PAYMENT = 1_000_000

export function tell({ table, who }: Scope, text: string): void {
  table.log({ kind: 'character', text, who: [who], audience: audienceFor(who) })
}

/** A modifier is never written down: the stored number moves as far as the counted one should. */
export function setTraits(scope: Scope, wanted: [Trait, Value][]): void {
  let news = ''
  for (const [{ label, hidden, badge, formula, read, write }, value] of wanted) {
    const before = read?.(scope) ?? 0
    write?.(
      scope,
      typeof before === 'number' ? before + numberOf(value) - numberOf(formula.get(scope)) : value,
    )
    if (scope.table.isSilent) continue
    const after = read?.(scope) ?? 0
    if (hidden || (!badge && typeof after === 'boolean')) continue
    if (scope.start) scope.start.set(label, valueText(after))
    else if (after !== before)
      news += `${news && ', '}${label} ${valueText(before) || 'none'} → ${valueText(after) || 'none'}`
  }
  if (news) tell(scope, `${scope.who.name}: ${news}.`)
}

export function changeSupply(scope: Scope, name: string, by: number): void {
  const { table, who } = scope
  const before = usesLeft(who.sheet, name)
  changeUses(table, who.sheet, name, Math.min(9999, Math.trunc(by)))
  forget(who.sheet)
  const after = usesLeft(who.sheet, name)
  if (scope.start) scope.start.set(name, `${after}`)
  else if (after !== before) tell(scope, `${who.name}: ${name} ${before} → ${after}.`)
}

/** Change is made. A negative amount is a gift. */
export function* pay({ table, who }: Scope, coin: string, amount: number): Procedure {
  const whole = Math.min(LARGEST_PAYMENT, Math.abs(Math.trunc(amount)))
  if (!whole) return
  const [purse, coins] = [holderOf(who), { [coin]: whole }]
  const [lot, isGift] = [{ gear: [], coins }, amount < 0]
  yield* dealing(table, [purse], function* () {
    if (isGift) receive(table, purse, lot)
    else yield* takeCoins(table, purse, coins)
    forget(who.sheet)
    const text = `${who.name} ${isGift ? 'gains' : 'pays'} ${lotText(table, lot)}.`
    return { text, tallies: talliesOf(table, isGift ? 'gained' : 'spent', lot, who) }
  })
}

export function beginCondition(scope: Scope, name: string, until?: Effect['until']): void {
  const { table, who } = scope
  if (isImmune(table, who, name)) return tell(scope, `${who.name} cannot be ${name.toLowerCase()}.`)
  const effect = conditionNamed(table, name)
  const [isNews, state] = [!isUnder(who.sheet, effect.name), effect.name.toLowerCase()]
  addEffect(who.sheet, { ...effect, until: until ?? effect.until })
  // One that is a fate, such as Fled, is told as that.
  if (isNews && !table.isSilent && table.ruleset.incapacity(table, who) !== state)
    tell(scope, `${who.name} is ${state}.`)
}

export function endCondition(scope: Scope, name: string): void {
  const ended = liftEffects(scope.who.sheet, (effect) => effect.name === name)
  if (ended.length > 0) tell(scope, `${scope.who.name} is no longer ${name.toLowerCase()}.`)
}

const FATES: Record<Incapacity, string> = {
  dead: 'is dead',
  dying: 'is dying',
  unconscious: 'is unconscious',
  out: 'is down',
  retired: 'retires',
  fled: 'flees',
}

/** Rules run inside each other, and each looks to see what became of someone. */
const told = new WeakMap<Character, Incapacity | undefined>()

/** Tells the table if someone has fallen or got up since `before`, unless it has been told. */
export function noteFate(table: Table, who: Character, before: Incapacity | undefined): void {
  if (table.isSilent) return
  const now = table.ruleset.incapacity(table, who)
  if (now === before || (told.has(who) && told.get(who) === now)) return
  told.set(who, now)
  const isFelled = !before && now !== 'fled' && who.role === 'foe'
  table.log({
    kind: table.fight ? 'fight' : 'character',
    audience: 'everyone',
    who: [who],
    text: `${who.name} ${now ? FATES[now] : 'can act again'}.`,
    tone: now ? 'bad' : 'good',
    weight: now && now !== 'fled' && now !== 'retired' ? weightOfFall(who) : undefined,
    tallies: isFelled
      ? [tallyOf('felled', who)]
      : now === 'dead' && who.role !== 'foe'
        ? [tallyOf('died', who)]
        : [],
  })
}
