import { refuse } from '@shared/refusal'
import { capitalised, pluralOf, rollCall } from '@shared/words'
import type { CharacterAction } from '../action'
import { askNumber, askText, choose, confirm, objection, pick, title } from '../ask'
import { audienceFor } from '../audience'
import type { Character } from '../character'
import { derivedText } from '../content'
import { durationText, noteOf, SPANS } from '../effects'
import type { Condition, Duration } from '../effects'
import { weighUp } from '../items/transfer'
import type { Procedure } from '../procedure'
import type { Table } from '../table'
import { addEffect, endOf, endState, isImmune, liftEffects } from './lasting'

export const OTHER = 'Something else'

function* askDuration(
  table: Table,
  usual: Duration,
  { isState = false } = {},
): Procedure<Duration> {
  const { watchWord } = table.ruleset.effects
  const label = (span: string): string =>
    capitalised(span === 'watches' ? pluralOf(watchWord) : span)
  const lasts = yield* choose({
    key: 'lasts',
    label: 'Lasts',
    options: [
      { value: 'lifted', label: 'Until you end it' },
      ...(isState ? [] : [{ value: 'fight', label: 'This fight' } as const]),
      ...SPANS.map((value) => ({ value, label: label(value) })),
    ],
    fallback: usual.lasts,
  })
  if (lasts === 'lifted' || lasts === 'fight') return { lasts, span: 1 }
  const range = { min: 1, max: 9999, fallback: usual.span }
  return { lasts, span: yield* askNumber({ key: 'span', label: label(lasts), ...range }) }
}

/** For the moment only. One worth keeping is made under Rules. */
function* askOwn(table: Table): Procedure<Condition> {
  const { modifiable, conditions } = table.ruleset.effects
  const name = capitalised(yield* askText({ key: 'name', label: 'Name', placeholder: 'Drunk' }))
  const row = 'Effect'
  const fallback = modifiable[0]?.value
  const trait =
    fallback &&
    (yield* choose({ key: 'trait', label: 'Changes', options: modifiable, fallback, row }))
  const by =
    trait && (yield* askNumber({ key: 'by', label: 'By', min: -99, max: 99, fallback: 0, row }))
  const changes = trait && by ? { [trait]: by } : {}
  return conditions.schema.safeParse({ name, changes }).data ?? refuse('That name is too long.')
}

/** Asks which condition and for how long, and lays it on them all. */
export function* impose(table: Table, people: Character[]): Procedure {
  const { conditions, watchWord, states = [] } = table.ruleset.effects
  const { all } = table.content(conditions)
  const hint = (each: Condition): string => noteOf(each) || derivedText(conditions.derived(each))
  const name = yield* choose({
    key: 'condition',
    label: 'Condition',
    options: [
      ...states.map(({ name }) => ({ value: name, label: name })),
      ...all.map((each) => ({ value: each.name, label: each.name, hint: hint(each) })),
      { value: OTHER, label: OTHER, hint: 'Name it, and say what it changes.' },
    ],
    fallback: all.length === 0 ? OTHER : undefined,
  })
  const subject = `${rollCall(people)} ${people.length > 1 ? 'are' : 'is'}`
  const said = { kind: 'character', who: people, audience: audienceFor(...people) } as const
  const span = (duration: Duration): string =>
    ['lifted', 'fight'].includes(duration.lasts) ? '' : ` ${durationText(duration, watchWord)}`
  const kept = states.find((each) => each.name === name)
  if (kept) {
    const isOver = yield* confirm({ key: 'over', label: 'No longer', fallback: false })
    const usual = { lasts: 'lifted', span: 1 } as const
    const duration = isOver ? usual : yield* askDuration(table, usual, { isState: true })
    const until = endOf(table, duration)
    for (const who of people) {
      liftEffects(who.sheet, (effect) => effect.name === name)
      kept.set(table, who, !isOver)
      if (until !== 'lifted') addEffect(who.sheet, { name, until })
    }
    const text = `${subject} ${isOver ? 'no longer ' : ''}${name.toLowerCase()}${span(duration)}.`
    return table.log({ ...said, text })
  }
  const condition = all.find((each) => each.name === name) ?? (yield* askOwn(table))
  for (const who of people.filter((each) => isImmune(table, each, condition.name)))
    yield* objection(
      table,
      `immune-${who.id}`,
      `${who.name} cannot be ${condition.name.toLowerCase()}.`,
    )
  const duration = yield* askDuration(table, condition)
  const compare = weighUp(table, people)
  const effect = { name: condition.name, note: noteOf(condition), changes: condition.changes }
  for (const { sheet } of people) addEffect(sheet, { ...effect, until: endOf(table, duration) })
  const state = `${subject} ${condition.name.toLowerCase()}`
  yield* title(state)
  table.log({ ...said, text: `${state}${span(duration)}.${yield* compare()}` })
}

function* endEffect(table: Table, who: Character): Procedure {
  const { effects } = who.sheet
  const { name, withId, from } = yield* pick({
    key: 'effect',
    label: 'Effect',
    from: effects,
    option: (each) => ({ value: each.name, label: each.name, hint: each.note }),
    fallback: effects.at(-1),
    none: `Nothing is affecting ${who.name}.`,
  })
  const compare = weighUp(table, [who])
  liftEffects(who.sheet, (each) => each.name === name)
  endState(table, who, name)
  const partner = withId && table.find(withId)
  if (partner) liftEffects(partner.sheet, (each) => each.withId === who.id)
  const text = `Over for ${who.name}: ${name}.${yield* compare()}`
  const audience = from === undefined ? audienceFor(who) : 'gm'
  table.log({ kind: 'character', text, who: [who], audience })
}

/** Two buttons, under the heading given. */
export const conditionActions = (group: string): CharacterAction[] => [
  {
    id: 'condition',
    label: 'Condition',
    icon: 'manacles',
    group,
    needs: 'life',
    offer: () => ({}),
    run: (table, who) => impose(table, [who]),
  },
  {
    id: 'end-effect',
    label: 'End an effect',
    group,
    needs: 'life',
    offer: (_, { sheet }) => sheet.effects[0] && {},
    run: endEffect,
  },
]
