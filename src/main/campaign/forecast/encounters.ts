import { z } from 'zod'
import { pick, title } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { startFight } from '@main/rules/core/fight'
import { named } from '@main/rules/core/phrase'
import type { Procedure } from '@main/rules/core/procedure'
import { present } from '@main/rules/core/table'
import { MOST_FOES } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { anyone, findAnyone } from '../characters/bestiary'
import { namesOf, numberedName } from '../characters/names'
import { summon } from '../characters/summon'
import { collection } from '../core/collection'
import type { CampaignAction, CampaignPhrase, Context } from '../core/context'

const schema = z.object({
  id: z.string(),
  name: z.string(),
  /** Bestiary entries, by id. */
  foes: z.array(z.object({ creature: z.string(), count: z.int().min(1).max(MOST_FOES) })),
})

export type Encounter = z.output<typeof schema>

export const encounters = collection({
  kind: 'prepared-encounter',
  noun: 'prepared encounter',
  schema,
})

export const foesOf = (
  context: Context,
  { foes }: Encounter,
): { creature: Character; count: number }[] =>
  foes.flatMap(({ creature: id, count }) => {
    const creature = findAnyone(context, id)
    return creature ? { creature, count } : []
  })

export function prepare({ draft, table }: Context): Encounter {
  const name = numberedName('Encounter', namesOf(draft.all(encounters)), false)
  table.log({ kind: 'note', text: `${name} is prepared.`, audience: 'gm' })
  return draft.put(encounters, { id: table.newId(), name, foes: [] })
}

/** A count of 0 takes the creature out. */
export function setFoes(
  context: Context,
  encounter: Encounter,
  creature: string,
  counted: (before: number) => number,
): void {
  const { name } = anyone(context, creature)
  const listed = encounter.foes.find((each) => each.creature === creature)
  const count = counted(listed?.count ?? 0)
  if (count > MOST_FOES) refuse(`${encounter.name} can hold at most ${MOST_FOES} × ${name}.`)
  if (listed) listed.count = count
  else encounter.foes.push({ creature, count })
  encounter.foes = encounter.foes.filter((each) => each.count > 0)
}

export function* summonEncounter(context: Context, encounter: Encounter): Procedure {
  const foes = foesOf(context, encounter)
  if (foes.length === 0) refuse(`${encounter.name} has no foes yet.`)
  for (const { creature, count } of foes) yield* summon(context, creature, { count })
}

export const runEncounter: CampaignAction = {
  id: 'run-encounter',
  label: 'Run an encounter',
  *run(context) {
    const { draft, table, ruleset } = context
    const encounter = yield* pick({
      key: 'encounter',
      label: 'Encounter',
      tucked: true,
      from: draft.all(encounters),
      option: ({ id, name }) => ({ value: id, label: name }),
      none: 'No encounter is prepared. Make one in the Bestiary.',
    })
    yield* title(`Run ${encounter.name}`)
    yield* summonEncounter(context, encounter)
    const cast = present(table).filter(({ role }) => role !== 'bystander')
    if (!table.fight) yield* startFight(table, ruleset.flow, cast)
  },
}

export const runEncounterPhrase: CampaignPhrase = {
  example: 'run goblin ambush',
  meaning: 'Bring in a prepared encounter, and start the fight.',
  read([first = '', ...rest], { draft }) {
    if (folded(first) !== 'run') return
    const found = named(rest, draft.all(encounters), ({ name }) => [name])?.found
    const call = found && { id: runEncounter.id, answers: { encounter: found.id } }
    return call && { summary: `Run ${found.name}`, call, instant: true }
  },
}
