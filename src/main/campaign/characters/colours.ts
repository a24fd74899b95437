import { party } from '@main/rules/core/table'
import type { Table } from '@main/rules/core/table'
import { COLOUR_NAMES, COLOURS } from '@shared/characters'

/** By id. Those who have chosen none take the rest in turn. */
export function partyColours(table: Table): Map<string, string> {
  const members = party(table)
  const unchosen = COLOUR_NAMES.filter((name) => !members.some(({ colour }) => colour === name))
  let next = 0
  return new Map(
    members.map(({ id, colour }) => [
      id,
      COLOURS[colour ?? unchosen[next++ % unchosen.length] ?? 'blue'],
    ]),
  )
}
