import { z } from 'zod'
import type { TableAction } from '@main/rules/core/action'
import { pick, title } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { drawIn } from '@main/rules/core/draw-in'
import { suggesting } from '@main/rules/core/page-phrase'
import { named } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
import type { Procedure } from '@main/rules/core/procedure'
import { collection } from '@main/rules/core/records'
import { MOST_FOES } from '@shared/characters'
import { cellSchema } from '@shared/map/schemas'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { anyone, findAnyone } from '../characters/bestiary'
import { namesOf, numberedName } from '../characters/names'
import { summon } from '../characters/summon'
import type { CampaignTable } from '../core/campaign-table'
import { goToMapAction } from '../rooms/going'
import { takePlaces } from './encounter-places'

const schema = z.object({
  id: z.string(),
  name: z.string(),
  /** Bestiary entries, by id. */
  foes: z.array(z.object({ creature: z.string(), count: z.int().min(1).max(MOST_FOES) })),
  /** With none, it is met wherever the party is. */
  sceneId: z.string().nullable().default(null),
  places: z
    .array(z.object({ creature: z.string(), cell: cellSchema, isHidden: z.boolean() }))
    .default([]),
})

export type Encounter = z.output<typeof schema>

export const encounters = collection({
  kind: 'prepared-encounter',
  noun: 'prepared encounter',
  schema,
  title: 'name',
  refs: [
    { at: 'foes.*.creature', to: 'character', onDelete: 'drop' },
    { at: 'places.*.creature', to: 'character', onDelete: 'drop' },
    { at: 'sceneId', to: 'scene', onDelete: 'clear' },
  ],
})

/** A built-in creature and the GM's own that has since replaced it are one. */
export function foesOf(
  table: CampaignTable,
  { foes }: Encounter,
): { creature: Character; count: number }[] {
  const found = new Map<string, { creature: Character; count: number }>()
  for (const { creature: id, count } of foes) {
    const creature = findAnyone(table, id)
    if (!creature) continue
    found.set(creature.id, { creature, count: count + (found.get(creature.id)?.count ?? 0) })
  }
  return [...found.values()]
}

export function prepare(table: CampaignTable): Encounter {
  const name = numberedName('Encounter', namesOf(table.records.all(encounters)), false)
  table.log({ kind: 'note', text: `${name} is prepared.`, audience: 'gm' })
  return table.records.put(encounters, schema.parse({ id: table.newId(), name, foes: [] }))
}

/** A count of 0 takes the creature out. */
export function setFoes(
  table: CampaignTable,
  encounter: Encounter,
  creature: string,
  counted: (before: number) => number,
): void {
  const { id, name } = anyone(table, creature)
  const listed = encounter.foes.filter((each) => findAnyone(table, each.creature)?.id === id)
  const count = counted(listed.reduce((sum, each) => sum + each.count, 0))
  if (count > MOST_FOES) refuse(`${encounter.name} can hold at most ${MOST_FOES} × ${name}.`)
  for (const [index, each] of listed.entries()) each.count = index === 0 ? count : 0
  if (listed.length === 0) encounter.foes.push({ creature, count })
  encounter.foes = encounter.foes.filter((each) => each.count > 0)
}

export function* summonEncounter(
  table: CampaignTable,
  encounter: Encounter,
): Procedure<Character[]> {
  const foes = foesOf(table, encounter)
  if (foes.length === 0) refuse(`${encounter.name} has no foes yet.`)
  const summoned: Character[] = []
  for (const { creature, count } of foes)
    summoned.push(...(yield* summon(table, creature, { count })))
  return summoned
}

export const runEncounter: TableAction<CampaignTable> = {
  id: 'run-encounter',
  label: 'Run an encounter',
  *run(table, call) {
    const { records, ruleset } = table
    const encounter = yield* pick({
      key: 'encounter',
      label: 'Encounter',
      tucked: true,
      from: records.all(encounters),
      option: ({ id, name }) => ({ value: id, label: name }),
      none: 'No encounter is prepared. Make one in the Bestiary.',
    })
    if (encounter.sceneId && encounter.sceneId !== table.here.id)
      yield* suggesting({ map: encounter.sceneId }, goToMapAction.run(table, call))
    yield* title(`Run ${encounter.name}`)
    table.inView = table.here
    const foes = yield* summonEncounter(table, encounter)
    yield* drawIn(table, ruleset.flow, takePlaces(table, encounter, foes))
  },
}

export const runEncounterPhrase: Phrase<CampaignTable> = {
  example: 'run goblin ambush',
  meaning: 'Bring in a prepared encounter, and start the fight.',
  read([first = '', ...rest], { records }) {
    if (folded(first) !== 'run') return
    const opening = named(rest, records.all(encounters), ({ name }) => [name])
    const found = opening?.rest.length === 0 ? opening.found : undefined
    const call = found && { id: runEncounter.id, answers: { encounter: found.id } }
    return call && { summary: `Run ${found.name}`, call, instant: true }
  },
}
