/** Words for several at once: "troupe", "goblins", "marl and pib", "everyone but hask", "them". */
import { isKnown } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { isDead, living } from '@main/rules/core/incapacity'
import { someone } from '@main/rules/core/phrase'
import type { Opening } from '@main/rules/core/phrase'
import { sideOf } from '@shared/characters'
import { folded, simplified } from '@shared/words'
import { plurals } from '../characters/names'
import type { CampaignTable } from '../core/campaign-table'

type Group = Opening<Character[]>

const LONGEST_NAME_IN_WORDS = 5

/** Others of their kind may lie in wait on the same map, and are not meant. */
function inTheThickOfIt({ fight }: CampaignTable, all: Character[]): Character[] {
  const fighting = all.filter(({ id }) => fight?.fighters.includes(id))
  return [fighting, all.filter(isKnown)].find(({ length }) => length > 0) ?? all
}

function collectives(table: CampaignTable): [names: string[], members: () => Character[]][] {
  const here = living(table)
  const ours = here.filter((who) => sideOf(who) === 'party')
  const others = (all: Character[]): Character[] => inTheThickOfIt(table, all)
  const kindsOf = ({ name, trueName, drawnFrom }: Character): string[] =>
    [name, trueName, drawnFrom].map((each) => simplified(each).replace(/ \d+$/, '')).filter(Boolean)
  const strangers = here.filter((who) => sideOf(who) !== 'party')
  const selected = table.selected.flatMap((id) => table.find(id) ?? [])
  return [
    [['everyone here', 'all here'], () => [...ours, ...others(strangers)]],
    [[folded(table.ruleset.words.party), 'party', 'everyone', 'everybody', 'all'], () => ours],
    [['players', 'pcs'], () => ours.filter(({ role }) => role === 'player')],
    [['foes', 'enemies', 'monsters'], () => others(here.filter(({ role }) => role === 'foe'))],
    [
      ['selected', 'selection', 'they', 'them', 'these'],
      () => selected.filter((who) => who.role !== 'template' && !isDead(table, who)),
    ],
    ...[...new Set(here.flatMap(kindsOf))].map((kind): [string[], () => Character[]] => [
      plurals(kind).filter((name) => name !== kind),
      () => others(here.filter((who) => kindsOf(who).includes(kind))),
    ]),
  ]
}

export const groupWords = (table: CampaignTable): string[] =>
  collectives(table).flatMap(([names]) => names)

/** One name, or one word for many. `isMany` tells "goblins" from "goblin 1". */
function termIn(table: CampaignTable, words: string[]): (Group & { isMany: boolean }) | undefined {
  if (/^(the|all)$/i.test(words[0] ?? '')) {
    const after = termIn(table, words.slice(1))
    if (after?.isMany) return after
  }
  const known = collectives(table)
  for (let length = Math.min(words.length, LONGEST_NAME_IN_WORDS); length > 0; length--) {
    const said = simplified(words.slice(0, length).join(' '))
    const members = known.find(([names]) => names.includes(said))?.[1]
    if (members) return { found: members(), rest: words.slice(length), isMany: true }
  }
  const one = someone(words, table)
  return one && { found: [one.found], rest: one.rest, isMany: false }
}

function listIn(table: CampaignTable, words: string[]): ReturnType<typeof termIn> {
  const first = termIn(table, words)
  const joiners = first?.rest.findIndex((word) => !/^(,|and|&)$/i.test(word)) ?? 0
  const others = first && joiners > 0 ? listIn(table, first.rest.slice(joiners)) : undefined
  if (!first || !others) return first
  return { found: [...new Set([...first.found, ...others.found])], rest: others.rest, isMany: true }
}

/** The living whom the first words name, who may be none, unless those words are just one name. */
export function groupIn(table: CampaignTable, typed: string[]): Group | undefined {
  const words = typed.flatMap((word) => (/.,$/.test(word) ? [word.slice(0, -1), ','] : word))
  const all = listIn(table, words)
  if (!all?.isMany) return undefined
  const spared = /^(but|except)$/i.test(all.rest[0] ?? '') && listIn(table, all.rest.slice(1))
  const { found: left = [], rest } = spared || { rest: all.rest }
  const found = all.found.filter((who) => !left.includes(who))
  const line = rest.join(' ').replaceAll(' ,', ',')
  return { found, rest: line.replace(/^(?:(?:all|each|both) |, )/i, '').match(/\S+/g) ?? [] }
}
