import type { Character } from '@main/rules/core/character'
import { isAt } from '@main/rules/core/location'
import { simplified } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'

/** Oldest first. One who joins the party or turns on it is still a person. */
export const everyPerson = (table: CampaignTable): Character[] =>
  table.characters('bystander', 'foe', 'companion').filter(({ person }) => person !== null)

const wordsOf = (text: string): string[] => simplified(text).match(/[\p{L}\p{N}]+/gu) ?? []

const capitalsOf = (text: string): string[] =>
  wordsOf(text.replace(/(?<![\p{L}\p{M}])\p{Ll}[\p{L}\p{M}]*/gu, '')).filter(
    (word) => !['the', 'old', 'mr', 'mrs', 'miss', 'dr', 'sir', 's'].includes(word),
  )

/**
 * The people whom a text names: in full, by a word of their name that nobody else has, or, if
 * they are here, by their calling.
 */
export function peopleNamedIn(table: CampaignTable, text: string): Character[] {
  const people = everyPerson(table)
  const said = ` ${wordsOf(text).join(' ')} `
  const isSaid = (words = ''): boolean => said.includes(` ${wordsOf(words).join(' ') || '?'} `)
  const only = (some: Character[]): Character[] => (some.length === 1 ? some : [])
  const place = table.here
  const here = people.filter((who) => isAt(who, place))
  return [
    ...new Set([
      ...people.filter(({ name }) => isSaid(name)),
      ...capitalsOf(text).flatMap((word) =>
        only(people.filter(({ name }) => capitalsOf(name).includes(word))),
      ),
      ...only(here.filter(({ person }) => isSaid(person?.calling))),
    ]),
  ]
}
