/** `[[Links]]` name notes, creatures and scenes, and are looked up when they are followed. */
import type { Character } from '@main/rules/core/character'
import type { Option } from '@shared/actions'
import type { Note, Place } from '@shared/contract/journal'
import { LINK, linksIn } from '@shared/markdown/references'
import { folded } from '@shared/words'
import { bestiary } from '../characters/bestiary'
import type { CampaignTable } from '../core/campaign-table'
import { scenes } from '../map/records'
import { linkWord, notes } from './notes'

type Named = Place & { name: string; hint: string }

export const placeOf = ({ id, role }: Character): Place => ({
  kind: role === 'template' ? 'creature' : 'character',
  id,
})

/** All but the notes, in the order that they are tried. */
function namedThings(table: CampaignTable): Named[] {
  const cast = table.characters('player', 'companion', 'reserve', 'bystander')
  const foes = table.characters('foe')
  return [
    ...[...cast, ...bestiary(table), ...foes].map((character) => ({
      ...placeOf(character),
      name: character.name,
      hint: character.role === 'template' ? 'Creature' : 'Character',
    })),
    ...table.records
      .all(scenes)
      .map(({ id, name }) => ({ kind: 'scene' as const, id, name, hint: 'Map' })),
  ]
}

/** A function, so that a note with many links loads the bestiary once, and only if it must. */
export function linkFollower(table: CampaignTable): (name: string) => Place | null {
  let things: Named[] | undefined
  return (name) => {
    const wanted = folded(name)
    const [note] = table.records.all(notes, wanted)
    if (note) return { kind: 'note', id: note.id }
    things ??= namedThings(table)
    const thing = things.find((each) => folded(each.name) === wanted)
    return thing ? { kind: thing.kind, id: thing.id } : null
  }
}

export function linkable(table: CampaignTable): Option[] {
  const titles = table.records.all(notes).map(({ title }) => ({ name: title, hint: 'Note' }))
  const byName = Map.groupBy([...titles, ...namedThings(table)], ({ name }) => name)
  return [...byName].map(([name, [first]]) => ({ value: name, label: name, hint: first?.hint }))
}

export const notesLinkingTo = ({ records, store }: CampaignTable, name: string): Note[] =>
  store.search
    .records(notes.kind, linkWord(name), Number.MAX_SAFE_INTEGER)
    .flatMap((id) => records.find(notes, id) ?? [])
    .filter(({ body }) => linksIn(body).some((link) => folded(link) === folded(name)))

/** Renaming a note keeps the links to it. */
export function relink(table: CampaignTable, from: string, to: string): void {
  for (const note of notesLinkingTo(table, from)) {
    note.body = note.body.replace(new RegExp(LINK, 'g'), (link, name: string) =>
      folded(name) === folded(from) ? link.replace(`[[${name}`, () => `[[${to}`) : link,
    )
  }
}
