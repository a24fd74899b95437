/** BIND's own lines for the command bar. */
import { folded } from '@shared/words'
import type { Phrase } from '../../core/phrase'
import type { Table } from '../model/game'
import { activity, check } from './checks'
import { judgePhrases } from './judge'
import { verbPhrases } from './verbs'

const order = (example: string, id: string, meaning: string, instant?: boolean): Phrase<Table> => ({
  example,
  meaning,
  read: (words) =>
    folded(words.join(' ')) === example ? { summary: meaning, call: { id }, instant } : undefined,
})

const award: Phrase<Table> = {
  example: 'xp 2',
  meaning: 'Award XP to each player’s character.',
  read(words) {
    const [line, xp] = /^(?:award )?xp(?: \+?(\d+))?$/.exec(folded(words.join(' '))) ?? []
    if (!line) return undefined
    if (!xp) return { summary: 'Award XP', call: { id: 'award-xp' } }
    return { summary: `Award ${xp} XP each`, call: { id: 'award-xp', answers: { xp: Number(xp) } } }
  },
}

export const phrases = [
  check,
  ...verbPhrases,
  ...judgePhrases,
  activity,
  award,
  order('next round', 'next-round', 'Start the next round', true),
  order('foes attack', 'declare', 'Queue every foe’s attack'),
  order('morale', 'morale', 'Roll Morale for the fight'),
  order('ambush', 'ambush', 'Open a fight with an ambush'),
  order('chase', 'chase', 'Flee, or give chase'),
]
