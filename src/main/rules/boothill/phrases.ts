import type { Answers } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { diceAhead, isDice, tablePhrase, verbPhrase } from '../core/verb-phrase'
import { named, someone } from '../core/phrase'
import type { Phrase } from '../core/phrase'
import { DIFFICULTIES } from './character/feats'
import { RANGES } from './model/game'
import type { BootHill, Table } from './model/game'

const VERBS = [
  { id: 'shoot', words: ['shoots', 'shoots at', 'shoot', 'fires at'] },
  { id: 'punch', words: ['punches', 'punch', 'hits'] },
  { id: 'punch', words: ['cuts', 'cut', 'stabs', 'stab'], answers: { with: 'blade' } },
  { id: 'grapple', words: ['grapples', 'grapple'] },
  { id: 'kick', words: ['kicks', 'kick'] },
  { id: 'throw', words: ['throws', 'throw'] },
  { id: 'pin', words: ['pins', 'pin'] },
  { id: 'reload', words: ['reloads', 'reload'] },
  { id: 'feat', words: ['tries a feat', 'feat'] },
]

/** A range, a difficulty and dice, in any order. Undefined if there is anything else. */
function answersIn(words: string[]): Answers | undefined {
  const answers: Answers = {}
  const dice: string[] = []
  for (const word of words.map(folded)) {
    const key = RANGES.some((range) => range === word)
      ? 'range'
      : Object.hasOwn(DIFFICULTIES, word) && 'difficulty'
    if (key && key in answers)
      refuse(`The ${key} is “${String(answers[key])}” or “${word}”, not both.`)
    if (key) answers[key] = word
    else if (isDice(word)) dice.push(word)
    else return undefined
  }
  return { ...answers, ...diceAhead(dice) }
}

const actionPhrase: Phrase<Table> = {
  example: 'jed shoots brawler 23 49 72',
  meaning:
    'A shot, with its hit, location and severity. Also punches, cuts, grapples, kicks, reloads and feat',
  read(words, table) {
    const actor = someone(words, table)
    const verb = actor && named(actor.rest, VERBS, (each) => each.words)
    if (!actor || !verb) return undefined
    const target = someone(verb.rest, table)
    const answers = answersIn((target ?? verb).rest)
    if (!answers) return undefined
    if (target) answers.target = target.found.id
    Object.assign(answers, verb.found.answers)
    const summary = [actor.found.name, verb.found.words[0], target?.found.name]
      .filter(Boolean)
      .join(' ')
    return { summary, call: { id: verb.found.id, actor: actor.found.id, answers } }
  },
}

export const phrases = [
  actionPhrase,
  verbPhrase<BootHill>({
    id: 'mount',
    verbs: ['mounts up', 'mount up', 'mounts', 'mount'],
    example: 'jed mounts',
    meaning: 'Gets on a horse',
    instant: true,
  }),
  verbPhrase<BootHill>({
    id: 'dismount',
    verbs: ['dismounts', 'dismount'],
    example: 'jed dismounts',
    meaning: 'Gets off it',
    instant: true,
  }),
  tablePhrase<BootHill>('next-turn', ['next turn', 'next round', 'next'], 'Start the next turn'),
]
