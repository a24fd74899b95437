import { z } from 'zod'
import { simulateFight } from '@main/rules/core/forecast/simulation'
import type { forecastRequests } from '@shared/contract/forecast'
import { refuse } from '@shared/refusal'
import { bestiary } from '../characters/bestiary'
import { likeness } from '../characters/views'
import type { CampaignTable } from '../core/campaign-table'
import { sampleFile } from '../core/samples'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { scenes } from '../map/records'
import { keepAsEncounter } from './encounter-places'
import {
  encounters,
  foesOf,
  prepare,
  runEncounter,
  runEncounterPhrase,
  setFoes,
} from './encounters'
import { scenarioOf } from './scenarios'

/** For each encounter, how many of each creature, by name. */
const sampleSchema = z.record(z.string(), z.record(z.string(), z.int()))

function addSample(table: CampaignTable): void {
  const idOf = (name: string): string =>
    bestiary(table).find((each) => each.name === name)?.id ?? refuse(`The bestiary has no ${name}.`)
  const sample = sampleFile(table.ruleset, 'encounters', sampleSchema) ?? {}
  for (const [name, counts] of Object.entries(sample)) {
    const foes = Object.entries(counts).map(([creature, count]) => ({
      creature: idOf(creature),
      count,
    }))
    table.records.put(encounters, { id: table.newId(), name, foes, sceneId: null, places: [] })
  }
}

export const forecastFeature: Feature<typeof forecastRequests> = {
  kinds: () => [encounters],
  actions: [runEncounter],
  phrases: [runEncounterPhrase],
  addSample,
  handlers: {
    'encounters.view': view((table) =>
      table.records.all(encounters).map((encounter) => ({
        id: encounter.id,
        name: encounter.name,
        map: (encounter.sceneId && table.records.find(scenes, encounter.sceneId)?.name) || null,
        sceneId: encounter.sceneId,
        foes: foesOf(table, encounter).map(({ creature, count }) => ({
          ...likeness(creature),
          count,
        })),
      })),
    ),
    'encounter.create': command('Prepare an encounter', (table) => prepare(table).id),
    'encounter.rename': command('Rename an encounter', ({ records }, { id, name }) => {
      records.get(encounters, id).name = name
    }),
    'encounter.setFoes': command('Change an encounter', (table, { id, creature, count }) =>
      setFoes(table, table.records.get(encounters, id), creature, () => count),
    ),
    'encounter.addFoes': command('Add to an encounter', (table, { id, creature, count }) => {
      const encounter = id ? table.records.get(encounters, id) : prepare(table)
      setFoes(table, encounter, creature, (before) => before + count)
      return encounter.id
    }),
    'encounter.keep': command('Keep as an encounter', (table, { id, scene, foes }) =>
      keepAsEncounter(table, id ? table.records.get(encounters, id) : prepare(table), scene, foes),
    ),
    'encounter.takeOffMap': command('Take an encounter off its map', ({ records }, { id }) => {
      Object.assign(records.get(encounters, id), { sceneId: null, places: [] })
    }),
    'encounter.remove': command('Remove an encounter', (table, { id }) => {
      table.log({
        kind: 'note',
        text: `${table.records.get(encounters, id).name} is put away.`,
        audience: 'gm',
      })
      table.records.remove(encounters, id)
    }),
    'forecast.tactics': view(
      ({
        ruleset: {
          flow: { tactics },
        },
      }) => ({
        ...tactics,
        ignores: [...tactics.ignores, 'Powers that you have written for a creature.'],
      }),
    ),
    'forecast.fight': view((table, { encounter, seed, number }) => {
      const rounds: string[][] = []
      const scenario = scenarioOf(table, encounter, seed)
      const { ending } = simulateFight(table.ruleset, scenario, { seed, number }, ({ events }) => {
        rounds.push(events.splice(0).map(({ text }) => text))
      })
      return { ending, rounds }
    }),
  },
}
