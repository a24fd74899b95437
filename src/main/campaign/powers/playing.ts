/** Each effect of a power, by the rule that the game already has for it. */
import { pickCharacters } from '@main/rules/core/ask'
import { audienceFor } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { impose } from '@main/rules/core/conditions/actions'
import { isImmune } from '@main/rules/core/conditions/lasting'
import { readCondition } from '@main/rules/core/conditions/phrases'
import { canAct, isDead } from '@main/rules/core/incapacity'
import { nested } from '@main/rules/core/nested'
import { suggesting } from '@main/rules/core/page-phrase'
import type { Procedure, Reply, Rolled, RollQuestion } from '@main/rules/core/procedure'
import { capitalised } from '@shared/words'
import { changed } from '../characters/adjust'
import { fieldsOf, setField } from '../characters/fields'
import type { CampaignTable } from '../core/campaign-table'
import { together } from '../core/together'
import { hurtAll } from '../groups/harm'
import { amountOf } from '../groups/victims'
import type { Effect } from './effects'

type EffectOf<Kind> = Extract<Effect, { kind: Kind }>

/** Whether the last roll of a check fell in a band that is good news for whoever threw it. */
function* isPassed(check: Procedure<unknown>): Procedure<boolean> {
  let passed = false
  const note = ({ bands }: RollQuestion, { total }: Rolled): void => {
    const band = bands?.find(({ upTo = Infinity }) => total <= upTo)
    if (band) passed = band.tone === 'good'
  }
  let reply: Reply
  for (let next = check.next(); !next.done; next = check.next(reply)) {
    const step = next.value
    reply = yield step
    if (Array.isArray(step))
      step.forEach((each, at) => note(each, (reply as Rolled[])[at] as Rolled))
    else if (step.kind === 'roll') note(step, reply as Rolled)
  }
  return passed
}

/** Returns those who resist, as the GM finally rules. */
function* resist(
  table: CampaignTable,
  { phrase, parts }: EffectOf<'check'>,
  victims: Character[],
): Procedure<Character[]> {
  const fallback: Character[] = []
  const checkOf = (who: Character): Procedure<unknown> =>
    suggesting((who === victims[0] && phrase.afresh) || {}, phrase.run(table, parts, who))
  yield* together(table, victims, function* (who) {
    if (canAct(table, who) && (yield* isPassed(checkOf(who))) !== Boolean(phrase.isAgainst))
      fallback.push(who)
  })
  return yield* pickCharacters({ key: 'resists', label: 'Resists', from: victims, fallback })
}

function* afflict(
  table: CampaignTable,
  { name, span, unit, words }: EffectOf<'condition'>,
  all: Character[],
): Procedure {
  const listed = table.content(table.ruleset.effects.conditions).named(name)?.name
  const immune = all.filter((who) => isImmune(table, who, listed ?? capitalised(name)))
  const victims = all.filter((who) => !immune.includes(who))
  for (const who of immune) {
    const text = `${who.name} cannot be ${name.toLowerCase()}.`
    table.log({ kind: 'character', text, who: [who], audience: audienceFor(who) })
  }
  if (victims.length === 0) return
  const lasting =
    span && unit ? ['for', `${Math.max(1, yield* amountOf(span, capitalised(words)))}`, unit] : []
  const { answers } = readCondition(table, [name, ...lasting])
  const trait = table.ruleset.effects.modifiable[0]?.value
  yield* suggesting({ ...answers, trait, by: 0, over: [] }, impose(table, victims))
}

/** Eases whichever gauge harm is measured on, as far as it will go. */
function* heal(
  table: CampaignTable,
  { amount, words }: EffectOf<'healing'>,
  who: Character,
): Procedure {
  const [{ field: key, value, max, fillsUp }] = table.ruleset.views.standing(table, who).gauges
  const field = fieldsOf(table).find((each) => each.key === key)
  const rolled = yield* amountOf(amount, capitalised(words))
  const by = fillsUp ? -Math.min(rolled, value) : Math.min(rolled, Math.max(0, max - value))
  if (field && by !== 0) return setField(table, who, field, Number(field.read(who)) + by)
  const text = field ? `${who.name} has nothing to heal.` : `${who.name} ${words}: ${rolled}.`
  table.log({ kind: 'character', text, who: [who], audience: audienceFor(who) })
}

function* change(
  table: CampaignTable,
  { field, sign, amount, words }: EffectOf<'change'>,
  victims: Character[],
): Procedure {
  const by = sign * (yield* amountOf(amount, capitalised(words)))
  const { min = -Infinity, max = Infinity } = field.input.kind === 'number' ? field.input : {}
  for (const who of victims)
    setField(table, who, field, Math.max(min, Math.min(max, changed(table, who, field, by))))
}

export const isAimed = ({ kind }: Effect): boolean => kind !== 'healing' && kind !== 'dice'

interface Use {
  user: Character
  targets: Character[]
  effects: Effect[]
  /** Those who resist still take half of its damage. */
  isHalved: boolean
}

/** A check spares those who pass it from whatever is written after it. */
export function* playEffects(
  table: CampaignTable,
  { user, targets, effects, isHalved }: Use,
): Procedure {
  let spared: Character[] = []
  const isOnlyAtEnd = effects.findIndex(({ kind }) => kind === 'check') === effects.length - 1
  // "2d6 damage, Dex save for half" is the same save.
  const ordered = isOnlyAtEnd ? [...effects.slice(-1), ...effects.slice(0, -1)] : effects
  function* play(effect: Effect): Procedure {
    const alive = targets.filter((who) => !isDead(table, who))
    const victims = alive.filter(
      (who) => !spared.includes(who) || (isHalved && effect.kind === 'harm'),
    )
    if (isAimed(effect) && victims.length === 0) return
    if (effect.kind === 'check') spared = [...spared, ...(yield* resist(table, effect, victims))]
    else if (effect.kind === 'rule')
      yield* together(table, victims, (who) => effect.phrase.run(table, effect.parts, who))
    else if (effect.kind === 'harm') yield* hurtAll(table, victims, effect.harm, spared)
    else if (effect.kind === 'change') yield* change(table, effect, victims)
    else if (effect.kind === 'condition') yield* afflict(table, effect, victims)
    else if (effect.kind === 'healing') yield* heal(table, effect, user)
    else {
      const text = `${effect.words} comes to ${yield* amountOf(effect.amount, capitalised(effect.words))}.`
      table.log({ kind: 'roll', text, audience: 'gm' })
    }
  }
  for (const effect of ordered) yield* nested(effect.words, play(effect))
}
