import { DICE_AHEAD } from '@shared/calls'
import type { Answers } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import type { Character } from './character'
import { someone } from './phrase'
import type { Phrase } from './phrase'
import type { Game, Table } from './table'

/** Whether a word could be what dice showed: "7", "3+4" or "=10". */
export const isDice = (word: string): boolean => /^=?[-−]?\d[\d+,]*$/.test(word)

/** The words left over on a line, as dice for the rolls to come. */
export const diceAhead = (words: string[]): Answers =>
  words.length > 0 ? { [DICE_AHEAD]: words.join(' ') } : {}

/** What a verb is done to: a thing, where a target would be a person. */
interface VerbObject {
  name: string
  answers?: Answers
}

interface Wording<G extends Game> extends Pick<Phrase, 'example' | 'meaning'> {
  /** The action that it starts. */
  id: string
  /** Each way to say it. The first is used in the summary. */
  verbs: [string, ...string[]]
  hasTarget?: boolean
  instant?: boolean
  /** What the verb itself settles. */
  answers?: Answers
  /** Reads the words after the verb. Undefined leaves the line to other phrases. */
  object?(words: string[], who: Character<G['sheet']>, table: Table<G>): VerbObject | undefined
}

/** A line of the form "NAME VERB [TARGET] [DICE]", or "NAME VERB THING". */
export const verbPhrase = <G extends Game>({
  id,
  verbs,
  hasTarget,
  instant,
  answers: settled,
  object,
  ...help
}: Wording<G>): Phrase<Table<G>> => ({
  ...help,
  read(words, table) {
    const actor = someone(words, table)
    const says = (verb: string): boolean =>
      `${folded(actor?.rest.join(' ') ?? '')} `.startsWith(`${verb} `)
    const verb = verbs.find(says)
    if (!actor || !verb) return undefined
    const rest = actor.rest.slice(verb.split(' ').length)
    const call = { id, actor: actor.found.id }
    const summary = `${actor.found.name} ${verbs[0]}`
    if (object) {
      const thing = object(rest, actor.found, table)
      const answers = { ...settled, ...thing?.answers }
      return thing && { summary: `${summary} ${thing.name}`, instant, call: { ...call, answers } }
    }
    const naming = /^(at|to|towards?)$/i.test(rest[0] ?? '') ? rest.slice(1) : rest
    if (!hasTarget || naming.length === 0)
      return { summary, instant, call: { ...call, answers: { ...settled, ...diceAhead(naming) } } }
    const target = someone(naming, table) ?? refuse(`Nobody here is called “${naming.join(' ')}”.`)
    const answers = { ...settled, target: target.found.id, ...diceAhead(target.rest) }
    return { summary: `${summary} ${target.found.name}`, instant, call: { ...call, answers } }
  },
})

/** A fixed line that starts one of the table's actions. */
export const tablePhrase = <G extends Game>(
  id: string,
  lines: [string, ...string[]],
  meaning: string,
): Phrase<Table<G>> => ({
  example: lines[0],
  meaning: `${meaning}.`,
  read: (words) =>
    lines.includes(folded(words.join(' ')))
      ? { summary: meaning, call: { id }, instant: true }
      : undefined,
})
