/** Lines for the Judge's procedures. */
import type { Reading } from '@shared/actions'
import { refuse } from '@shared/refusal'
import { capitalised, folded } from '@shared/words'
import { readCoins } from '../../core/currency'
import { diceAhead, isDice } from '../../core/verb-phrase'
import { MAKE_LAND } from '../../core/made-land'
import { named, someone } from '../../core/phrase'
import type { Phrase } from '../../core/phrase'
import { DISEASES } from '../model/diseases'
import type { Table } from '../model/game'
import { currency } from '../model/item'
import { without } from './words'

type Forms = Record<string, [summary: string, ...lines: string[]]>

/** The action of a line that is one of these forms, articles apart, with any dice after it. */
function formOf(forms: Forms, words: string[]): Reading | undefined {
  const end = words.findLastIndex((word) => !isDice(word)) + 1
  const said = folded(without(words.slice(0, end), 'a', 'an', 'the').join(' '))
  const [id, [summary] = []] =
    Object.entries(forms).find(([, [, ...lines]]) => lines.includes(said)) ?? []
  return id && summary ? { summary, call: { id, answers: diceAhead(words.slice(end)) } } : undefined
}

const ofTheTable = (example: string, meaning: string, forms: Forms): Phrase<Table> => ({
  example,
  meaning,
  read: (words) => formOf(forms, words),
})

const ofSomeone = (example: string, meaning: string, forms: Forms): Phrase<Table> => ({
  example,
  meaning,
  read(words, table) {
    const who = someone(words, table)
    const form = who && formOf(forms, who.rest)
    const call = form?.call && { ...form.call, actor: who?.found.id }
    return call && { summary: `${who?.found.name} ${form?.summary}`, call }
  },
})

const catches: Phrase<Table> = {
  example: 'marl catches guardbane',
  meaning: 'A disease by name, or “a disease” to roll for it.',
  read(words, table) {
    const who = someone(words, table)
    if (!who || folded(who.rest[0] ?? '') !== 'catches') return undefined
    const rest = without(who.rest.slice(1), 'a', 'the')
    const disease = named(rest, [...DISEASES.map(({ name }) => name), 'disease'], (name) => [name])
    if (!disease?.rest.every(isDice)) return undefined
    const isNamed = disease.found !== 'disease'
    const answers = { ...(isNamed && { disease: disease.found }), ...diceAhead(disease.rest) }
    return {
      summary: `${who.found.name} catches ${isNamed ? disease.found : 'a disease'}`,
      call: { id: 'catch-disease', actor: who.found.id, answers },
    }
  },
}

const repays: Phrase<Table> = {
  example: 'pib pays the temple 10 sp',
  meaning: 'Pays off a debt. Also “pays the fine”.',
  read(words, table) {
    const who = someone(words, table)
    const line = folded(who?.rest.join(' ') ?? '')
    const [, to, price] = /^pays (?:the )?(temple|debt|fine)(?: (.+))?$/.exec(line) ?? []
    if (!who || !to) return undefined
    if (price && !readCoins(currency, price)) refuse(`“${price}” is not an amount of money.`)
    return {
      summary: `${who.found.name} pays the ${to} ${price ?? ''}`.trim(),
      call: {
        id: to === 'fine' ? 'pay-fine' : 'pay-debt',
        actor: who.found.id,
        answers: price ? { price } : undefined,
      },
    }
  },
}

const lostCity: Phrase<Table> = {
  example: 'lost city',
  meaning: 'Rolls one up, or goes back to it. A name can follow.',
  read(words) {
    if (folded(words.slice(0, 2).join(' ')) !== 'lost city') return undefined
    const name = capitalised(words.slice(2).join(' '))
    return {
      summary: `Enter ${name || 'a lost city'}`,
      call: { id: 'lost-city', answers: name ? { name } : undefined },
    }
  },
}

export const judgePhrases = [
  ofTheTable('mission', 'Rolls one into a thread. Also “end mission”, “trial” and “code xp”.', {
    'roll-mission': ['Roll a mission', 'mission', 'roll mission'],
    'end-mission': ['End a mission', 'end mission'],
    trial: ['The Pit of Justice', 'trial', 'pit of justice'],
    'code-xp': ['XP by Code', 'code xp', 'xp by code'],
  }),
  ofSomeone('marl is promoted', 'Also “tells a story” and “asks the jotter”.', {
    promote: ['is promoted', 'is promoted'],
    'story-point': ['spends a Story Point', 'tells story', 'spends story point'],
    'ask-jotter': ['asks the jotter for kit', 'asks jotter'],
  }),
  repays,
  catches,
  ofSomeone('ysolt makes a talisman', 'Also “follows a recipe” and “drinks an elixir”.', {
    'make-talisman': ['makes a Talisman', 'makes talisman'],
    'cast-recipe': ['casts from a recipe', 'follows recipe'],
    elixir: ['drinks an Elixir', 'drinks elixir'],
  }),
  lostCity,
  ofTheTable('treasure', 'Lays a find here. In a lost city: “creep” and “search the city”.', {
    'roll-treasure': ['Roll treasure', 'treasure', 'roll treasure'],
    creep: ['Creep through the city', 'creep'],
    'search-city': ['Search the city', 'search city'],
  }),
  ofTheTable('make a region', 'Rolls up an overland, with a page for each place.', {
    [MAKE_LAND]: ['Make a region', 'make region'],
  }),
]
