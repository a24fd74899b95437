/** Plays a game file's worked examples, with the dice that they give. */
import { DICE_AHEAD } from '@shared/calls'
import type { ActionCall, Answers } from '@shared/calls'
import { refusalOf, refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { needsActor, runBy } from '../core/action'
import { bonusOf, rolled } from '../core/answers'
import { chancesOf } from '../core/chances'
import { conditionPhrase } from '../core/conditions/phrases'
import { parsed } from '../core/dice/parse'
import { diceCount, diceWords, readDice } from '../core/dice/typed'
import { play, rolling } from '../core/play'
import type { Answerer } from '../core/play'
import type { Procedure, RollQuestion } from '../core/procedure'
import type { Ruleset } from '../core/ruleset'
import { castOf, emptyTable } from './cast'
import type { ExampleSpec } from './language/schema'
import type { Site } from './language/site'
import { scopeOf } from './model/game'
import type { Character, FileGame, Table } from './model/game'
import { valueText } from './model/template'
import type { Answers as Locals, GameEvent } from './play/engine'
import type { Rules } from './play/rules'

function callOf(ruleset: Ruleset<FileGame>, table: Table, line: string): ActionCall {
  for (const phrase of [...ruleset.phrases, conditionPhrase]) {
    const reading = phrase.read(line.trim().split(/\s+/), table, line)
    if (reading) return reading.call
  }
  return refuse(
    `“${line}” is not an attack, harm, healing, condition, check, action, rest or event of this game`,
  )
}

function procedureOf(
  { actions }: Ruleset<FileGame>,
  table: Table,
  call: ActionCall,
): Procedure<unknown> {
  const action = actions.find(({ id }) => id === call.id) ?? refuse(`there is no ${call.id}`)
  return needsActor(action)
    ? runBy(table, action, table.character(call.actor ?? ''))
    : action.run(table, call)
}

/** An answer holds wherever its question is asked, and names stand for their characters. */
function scripted(
  dice: string[],
  answers: Answers,
  cast: Character[],
  asked: RollQuestion[],
): Answerer {
  const idOf = (name: string): string => cast.find((who) => who.name === name)?.id ?? name
  return {
    answer({ key }) {
      const given = answers[key.split('/').at(-1) ?? '']
      return Array.isArray(given) ? given.map(idOf) : given
    },
    roll(question) {
      asked.push(question)
      const expression = parsed(question.dice)
      if (diceCount(expression) === 0) return rolling(() => 0).roll(question)
      const word =
        dice.shift() ?? refuse(`it needs more dice: ${question.dice} for ${question.label}`)
      return rolled(question, readDice(expression, word, { ...question, bonus: bonusOf(question) }))
    },
  }
}

export function playExample(
  ruleset: Ruleset<FileGame>,
  rules: Rules,
  site: Site,
  example: ExampleSpec,
): void {
  const table = emptyTable(ruleset)
  const cast = castOf(ruleset, table, site.at('cast'), example.cast, 'player')
  const ids = cast.map(({ id }) => id)
  if (cast.some(({ role }) => role === 'foe'))
    table.fight = { id: 'fight', round: 1, fighters: ids, turns: ruleset.flow.turns.parse({}) }

  const dice = example.dice.map(String)
  const asked: RollQuestion[] = []
  const problem = refusalOf(() => {
    for (const line of [example.play].flat()) {
      if (Object.hasOwn(rules.spec.events, line)) {
        for (const who of cast)
          play(
            rules.happen(line as GameEvent, scopeOf(table, who, { ...example.answers } as Locals)),
            scripted(dice, example.answers, cast, asked),
          )
        continue
      }
      const call = callOf(ruleset, table, line)
      dice.unshift(...diceWords(String(call.answers?.[DICE_AHEAD] ?? '')))
      play(
        procedureOf(ruleset, table, call),
        scripted(dice, { ...example.answers, ...call.answers }, cast, asked),
      )
    }
    if (dice.length > 0) refuse(`dice are left over: ${dice.join(', ')}`)
  })
  const log = table.events.map(({ text }) => text).join(' ')
  const fail = (at: Site, message: string): void =>
    at.fault(
      `in the example “${example.name}”, ${message.replace(/\.$/, '')}${log && `. The log reads: ${log}`}`,
    )
  if (problem) return fail(site.at('play'), problem)

  for (const [name, expected] of Object.entries(example.expect)) {
    const who =
      site.at('expect', name).expects('one in the cast', name, Object.keys(example.cast)) &&
      cast.find((each) => each.name === name)
    for (const [source, wanted] of who ? Object.entries(expected) : []) {
      const at = site.at('expect', name, source).begin('')
      const found = rules.vocabulary.formula(at, source).get(scopeOf(table, who as Character))
      const isMet =
        typeof wanted === 'boolean'
          ? Boolean(found) === wanted
          : folded(valueText(found)) === folded(valueText(wanted))
      if (!isMet) fail(at, `${name}’s ${source} is ${valueText(found)}, not ${valueText(wanted)}`)
    }
  }
  const chances = asked.map(chancesOf).find(({ length }) => length > 0) ?? []
  for (const [outcome, wanted] of Object.entries(example.odds)) {
    const found = 100 * (chances.find(({ label }) => label === outcome)?.chance ?? 0)
    // To as many places as it is written with.
    const shown = Number(found.toFixed(String(wanted).split('.')[1]?.length ?? 0))
    if (shown !== wanted)
      fail(site.at('odds', outcome), `${outcome} has a chance of ${shown}%, not ${wanted}%`)
  }
  if (example.says && !folded(log).includes(folded(example.says)))
    fail(site.at('says'), `the log does not say “${example.says}”`)
}
