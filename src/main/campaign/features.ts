import type { Random } from '@main/rules/core/dice/evaluate'
import type { Kind } from '@main/rules/core/records'
import type { Ruleset } from '@main/rules/core/ruleset'
import { audienceFeature } from './audience/feature'
import { characterFeature } from './characters/feature'
import { chronicleFeature } from './chronicle/feature'
import { contentFeature } from './content/feature'
import type { Registry } from './core/campaign-table'
import type { Feature } from './core/feature'
import { formatOf } from './core/format'
import { correctionFeature } from './corrections/feature'
import { displayFeature } from './display/feature'
import { fightFeature } from './fights/feature'
import { forecastFeature } from './forecast/feature'
import { groupFeature } from './groups/feature'
import { HISTORY_UPGRADES } from './history-upgrades'
import { itemFeature } from './items/feature'
import { currentSessionId } from './journal/current-session'
import { journalFeature } from './journal/feature'
import { boardOf } from './map/board'
import { mapFeature } from './map/feature'
import { originFeature } from './origins/feature'
import { pageFeature } from './pages/feature'
import { paperFeature } from './paper/feature'
import { peopleFeature } from './people/feature'
import { playFeature } from './play/feature'
import { powerFeature } from './powers/feature'
import { recordFeature } from './records/feature'
import { roadFeature } from './road/feature'
import { calendarOf } from './road/time'
import { roomFeature } from './rooms/feature'
import { locationOf } from './rooms/locations'
import { rulebookFeature } from './rulebook/feature'
import { threadFeature } from './threads/feature'

/** In the order that their phrases are tried and that they add to a sample. */
export const FEATURES: Feature[] = [
  playFeature,
  recordFeature,
  rulebookFeature,
  fightFeature,
  roadFeature,
  mapFeature,
  roomFeature,
  journalFeature,
  correctionFeature,
  chronicleFeature,
  pageFeature,
  paperFeature,
  forecastFeature,
  displayFeature,
  powerFeature,
  itemFeature,
  characterFeature,
  peopleFeature,
  threadFeature,
  contentFeature,
  originFeature,
  groupFeature,
  // Last, to follow up on all that the others have done.
  audienceFeature,
]

type Kinds = Pick<Registry, 'kinds' | 'kindNamed' | 'format'>

const described = new WeakMap<Ruleset, Kinds>()

/** The kinds of record that a campaign of this ruleset may hold. */
export function kindsFor(ruleset: Ruleset): Kinds {
  let known = described.get(ruleset)
  if (!known) {
    const kinds = [
      ...FEATURES.flatMap((each) => each.kinds?.(ruleset) ?? []),
      ...(ruleset.kinds ?? []),
    ]
    const named = new Map(kinds.map((of) => [of.kind, of]))
    const kindNamed = (kind: string): Kind | undefined => named.get(kind)
    described.set(
      ruleset,
      (known = { kinds, kindNamed, format: formatOf(kinds, HISTORY_UPGRADES) }),
    )
  }
  return known
}

export const registryFor = (ruleset: Ruleset, random: Random): Registry => ({
  ...kindsFor(ruleset),
  actions: [...ruleset.actions, ...FEATURES.flatMap(({ actions = [] }) => actions)],
  phrases: [...ruleset.phrases, ...FEATURES.flatMap(({ phrases = [] }) => phrases)],
  timers: [...ruleset.timers, ...FEATURES.flatMap(({ timers = [] }) => timers)],
  followUps: FEATURES.flatMap(({ followUp }) => followUp ?? []),
  calendarOf: ({ records }) => calendarOf(records, ruleset),
  locationOf,
  boardOf: (table) => boardOf(table.records, table),
  sessionIdOf: ({ records }) => currentSessionId(records),
  random,
})
