/** A game file's lines for the command bar, and the words that its pages play. */
import type { Reading } from '@shared/actions'
import type { Answers } from '@shared/calls'
import { DICE, diceOf } from '@shared/markdown/plays'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { diceAhead, isDice, tablePhrase } from '../core/verb-phrase'
import type { HarmRules } from '../core/harm'
import { suggesting, whoRolls } from '../core/page-phrase'
import type { PagePhrase } from '../core/page-phrase'
import { named, someone } from '../core/phrase'
import type { Phrase } from '../core/phrase'
import { scopeOf } from './model/game'
import type { Character, FileGame, Table } from './model/game'
import { choiceNamed } from './model/phrasing'
import { abilitiesOf, isPlayable } from './play/arsenal'
import type { FileAction } from './play/file-action'
import { nobody, performAlone } from './play/buttons'
import { actionId } from './play/engine'
import type { Combat } from './play/fight-actions'
import type { Rules } from './play/rules'

type Read = (table: Table, who: Character, rest: string[], verb: string) => Reading | undefined

const byName = (example: string, meaning: string, verb: RegExp, read: Read): Phrase<Table> => ({
  example,
  meaning,
  read(words, table) {
    const { found: who, rest: [said = '', ...rest] = [] } = someone(words, table) ?? {}
    return who && verb.test(said) ? read(table, who, rest, said) : undefined
  },
})

/** Parts the dice at the end of a line from the words before them. */
function beforeDice(words: string[]): [string[], Answers] {
  const at = words.findLastIndex((word) => !isDice(word)) + 1
  return [words.slice(0, at), diceAhead(words.slice(at))]
}

/** Reads what a roll's questions would ask from words such as "dc 13 with advantage". */
function answersIn(
  { questions, choices }: FileAction['roll'],
  words: string[],
): [Answers, left: string[]] {
  const answers: Answers = {}
  const left: string[] = []
  for (let rest = words.filter((word) => !/^(with|at|and)$/i.test(word)); rest.length > 0;) {
    const [first = '', second = ''] = rest
    const question = named(rest, questions, ({ key, label }) => [key, label])
    const choice =
      answers.using === undefined &&
      [rest.slice(0, 3), rest.slice(0, 2), [first]].find((some) =>
        choiceNamed([...choices.keys()], some.join(' ')),
      )
    if (choice)
      [answers.using, rest] = [
        choiceNamed([...choices.keys()], choice.join(' ')) ?? '',
        rest.slice(choice.length),
      ]
    else if (question?.found.kind === 'flag')
      [answers[question.found.key], rest] = [true, question.rest]
    else if (question && second)
      [answers[question.found.key], rest] = [question.rest[0] ?? '', question.rest.slice(1)]
    else [left[left.length], rest] = [first, rest.slice(1)]
  }
  return [answers, left]
}

function attackPhrase({ rules, attack }: Combat): Phrase<Table> {
  return byName(
    'pib attacks goblin 11 4',
    'It can go on “with sling”, and end with the dice.',
    /^(attacks?|hits?|shoots?|uses?)$/i,
    (table, who, words, verb) => {
      // The game may have an action of its own called Shoot.
      const names = [...rules.actions.values()].flatMap(({ key, label }) => [
        key,
        label.split(' ')[0] ?? '',
      ])
      if (names.some((name) => folded(verb).replace(/s$/, '') === folded(name))) return undefined
      const scope = scopeOf(table, who)
      const means = [...attack.weaponsOf(scope), ...abilitiesOf(rules, scope).filter(isPlayable)]
      const isUse = /^use/i.test(verb)
      const leading = isUse
        ? named(words, abilitiesOf(rules, scope).filter(isPlayable), ({ name }) => [name])
        : undefined
      if (isUse && !leading) return undefined
      const target = someone(
        (leading?.rest ?? words).filter((word, place) => place > 0 || !/^(on|at)$/i.test(word)),
        table,
      )
      const after = target?.rest ?? leading?.rest ?? words
      const trailing =
        leading ??
        (/^with$/i.test(after[0] ?? '')
          ? named(after.slice(1), means, ({ name }) => [name])
          : undefined)
      const [answers, left] = answersIn(attack.roll, leading || !trailing ? after : trailing.rest)
      const [unknown, dice] = beforeDice(left)
      if (unknown.length > 0)
        refuse(
          `${who.name} cannot attack “${unknown.join(' ')}”: no target or weapon is called that.`,
        )
      const { name, isAttack = true } = trailing?.found ?? {}
      const chosen = {
        ...(name && { [isAttack ? 'weapon' : 'ability']: name }),
        ...(target && { target: target.found.id }),
      }
      return {
        summary: `${who.name} attacks${target ? ` ${target.found.name}` : ''}${name ? ` with ${name}` : ''}`,
        call: {
          id: isAttack ? 'attack' : 'ability',
          actor: who.id,
          answers: { ...answers, ...chosen, ...dice },
        },
      }
    },
  )
}

const AMOUNT = new RegExp(String.raw`^(?:${DICE}|\d{1,5})$`, 'i')

const hurtPhrase = ({ spec }: Rules): Phrase<Table> =>
  byName(
    'goblin takes 7',
    'Damage, or dice for it, by the game’s rules for harm.',
    /^(takes?|suffers?)$/i,
    (_table, who, [amount = '', ...rest]) => {
      const kind = folded(rest.join(' ')).replace(/ ?damage$/, '')
      const type = spec.harm.types.find((each) => folded(each) === kind)
      if (!AMOUNT.test(amount) || (kind && !type)) return undefined
      const answers = { amount: diceOf(amount), ...(type && { type }) }
      return {
        summary: `${who.name} takes ${amount} ${type ? `${type} ` : ''}damage`,
        call: { id: 'hurt', actor: who.id, answers },
        instant: true,
      }
    },
  )

const healPhrase = byName(
  'pib heals 5',
  'Healing.',
  /^(heals?|regains?)$/i,
  (_table, who, [amount = '', ...rest]) =>
    /^\d{1,5}$/.test(amount) && rest.length === 0
      ? {
          summary: `${who.name} heals ${amount}`,
          call: { id: 'heal', actor: who.id, answers: { amount: Number(amount) } },
          instant: true,
        }
      : undefined,
)

/** "pib dex save 12", "pib save dex", or for the table's own "reaction". */
function actionPhrase(action: FileAction): Phrase<Table> {
  const { label, key, spec, roll } = action
  const [first] = roll.choices.keys()
  const isOwn = spec.for === 'one'
  const names = [label, key].map((each) => folded(each).split(' '))
  return {
    example: `${isOwn ? 'pib ' : ''}${folded(action.titleWith(first))}`,
    meaning: `${label}.${roll.dice && spec.for !== 'party' && spec.for !== 'foes' ? ' It can end with the dice.' : ''}`,
    read(line, table) {
      const { found: who, rest: words = line } = (isOwn && someone(line, table)) || {}
      const said = words.map(folded)
      const startOf = (name: string[]): number =>
        said.findIndex((_, at) =>
          name.every((word, place) => [word, `${word}s`].includes(said[at + place] ?? '')),
        )
      const name = names.find((each) => startOf(each) >= 0)
      if (!name || (isOwn && !who)) return undefined
      const rest = words.toSpliced(startOf(name), name.length)
      const target = spec.target
        ? someone(
            rest.filter((word) => !/^(on|at)$/i.test(word)),
            table,
          )
        : undefined
      const [answers, left] = answersIn(roll, target?.rest ?? rest)
      const [unknown, dice] = beforeDice(left)
      if (unknown.length > 0) return undefined
      const call = {
        id: actionId(key),
        actor: who?.id,
        answers: { ...answers, ...(target && { target: target.found.id }), ...dice },
      }
      return { summary: `${who ? `${who.name}: ` : ''}${action.titleWith(answers.using)}`, call }
    },
  }
}

export function phrasesOf(combat: Combat): Phrase<Table>[] {
  const { rules } = combat
  const actions = [...rules.actions.values()].sort((a, b) => b.label.length - a.label.length)
  return [
    attackPhrase(combat),
    ...actions.map(actionPhrase),
    hurtPhrase(rules),
    healPhrase,
    tablePhrase('next-turn', ['next', 'next turn'], 'End this turn'),
  ]
}

export function pagePhrasesOf(rules: Rules): PagePhrase<Table>[] {
  return rules.phrasings.map(({ key, pattern, example, answers }, place): PagePhrase<Table> => ({
    id: `${actionId(key)}-${place + 1}`,
    example,
    pattern: () => pattern,
    *run(table, parts, selected) {
      const action = rules.actions.get(key) as FileAction
      const who = action.spec.for === 'gm' ? nobody(rules) : yield* whoRolls(table, selected)
      yield* suggesting(answers(parts), performAlone(action, scopeOf(table, who)))
    },
  }))
}

export function harmOf(rules: Rules): HarmRules<FileGame> {
  const { types } = rules.spec.harm
  return {
    types,
    take: (table, victim, amount, type) =>
      rules.hurt(scopeOf(table, victim), [
        { amount, type: types.find((each) => folded(each) === folded(type)) ?? '' },
      ]),
  }
}
