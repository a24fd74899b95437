import type { Random } from '@main/rules/core/dice/evaluate'
import type { Ruleset } from '@main/rules/core/ruleset'
import { characterFeature } from './characters/feature'
import type { Registry } from './core/campaign-table'
import type { Feature } from './core/feature'
import { displayFeature } from './display/feature'
import { fightFeature } from './fights/feature'
import { forecastFeature } from './forecast/feature'
import { currentSessionId } from './journal/current-session'
import { journalFeature } from './journal/feature'
import { boardOf } from './map/board'
import { mapFeature } from './map/feature'
import { paperFeature } from './paper/feature'
import { playFeature } from './play/feature'
import { roadFeature } from './road/feature'
import { calendarOf } from './road/time'
import { rulebookFeature } from './rulebook/feature'

/** In the order that their phrases are tried and that they add to a sample. */
export const FEATURES: Feature[] = [
  playFeature,
  rulebookFeature,
  fightFeature,
  roadFeature,
  mapFeature,
  journalFeature,
  paperFeature,
  forecastFeature,
  displayFeature,
  characterFeature,
]

export const registryFor = (ruleset: Ruleset, random: Random): Registry => ({
  kinds: FEATURES.flatMap((feature) => feature.kinds?.(ruleset) ?? []),
  actions: [...ruleset.actions, ...FEATURES.flatMap(({ actions = [] }) => actions)],
  phrases: [...ruleset.phrases, ...FEATURES.flatMap(({ phrases = [] }) => phrases)],
  followUps: FEATURES.flatMap(({ followUp }) => followUp ?? []),
  calendarOf: ({ records }) => calendarOf(records, ruleset),
  boardOf: (table) => boardOf(table.records, table),
  sessionIdOf: ({ records }) => currentSessionId(records),
  random,
})
