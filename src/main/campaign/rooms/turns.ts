/** Exploring has a clock: turns pass, and things wander. */
import type { TableAction } from '@main/rules/core/action'
import { roll, title } from '@main/rules/core/ask'
import type { Procedure } from '@main/rules/core/procedure'
import { rollOn } from '@main/rules/core/road/random-tables'
import { phrased } from '@main/rules/core/road/roll-ahead'
import { unattended } from '@main/rules/core/road/unattended'
import { party } from '@main/rules/core/table'
import { passTime } from '@main/rules/core/time'
import type { Timer } from '@main/rules/core/timer'
import type { Button } from '@shared/calls'
import type { Scene } from '@shared/map/scene'
import { PAGE_ACTIONS } from '@shared/pages'
import { ref } from '@shared/ref'
import { capitalised } from '@shared/words'
import { isInPlay } from '../characters/whereabouts'
import type { CampaignTable } from '../core/campaign-table'
import { endFightAction } from '../fights/actions'
import { linkTarget, randomTableAt } from '../pages/pages'
import { randomTables } from '../road/calendar-records'
import { roadOf } from '../road/road-of'
import { lengthInWords } from '../road/time-actions'
import { sceneOf } from './locations'
import { exploring } from './records'

/** Our own, for a game that names no unit of exploring. */
const USUAL_TURN_SECONDS = 600

/** A night's worth. A longer stay is taken to be spent somewhere safe. */
const MOST_CHECKS = 72

export const turnSecondsOf = ({ ruleset }: CampaignTable): number =>
  ruleset.exploringTurnSeconds ?? USUAL_TURN_SECONDS

export const turnButton = (table: CampaignTable): Button => ({
  label: capitalised(`${lengthInWords(turnSecondsOf(table))} pass`),
  key: 'x',
  instant: true,
  call: { id: passTurnAction.id },
})

export const passTurnAction: TableAction<CampaignTable> = {
  id: 'pass-turn',
  label: 'Let time pass',
  *run(table) {
    if (table.fight) yield* endFightAction.run(table, { id: endFightAction.id })
    const { label } = turnButton(table)
    yield* title(label)
    table.log({ kind: 'travel', audience: 'everyone', tone: 'faint', text: `${label}.` })
    yield* passTime(table, turnSecondsOf(table))
  },
}

/** The maps that any of the party is on. */
export const scenesExplored = (table: CampaignTable): Scene[] => [
  ...new Set(
    party(table).flatMap((who) => (isInPlay(who) && sceneOf(table.records, who.at)) || []),
  ),
]

function* wander(table: CampaignTable, scene: Scene, checks: number): Procedure {
  const { tableId, chance } = scene.wandering
  const random = tableId && randomTableAt(table, ref(randomTables.kind, tableId))
  if (!random) return
  const question = { key: 'wandering', label: 'Wandering check', dice: '1D6', gm: true }
  const rolls: number[] = []
  while (rolls.length < checks && !rolls.some((total) => total <= chance))
    rolls.push((yield* roll(question)).total)
  const detail = `${chance} in 6: rolled ${rolls.join(', ')}.`
  const entry = { kind: 'roll', audience: 'gm', detail } as const
  if (rolls.every((total) => total > chance))
    return table.log({ ...entry, tone: 'faint', text: 'Nothing wanders by.' })
  const sighting = yield* rollOn(roadOf(table), random)
  const { name = '', count = 1 } = sighting.foes ?? {}
  const creature = name && linkTarget(table, name)?.creature
  const call = creature && {
    id: PAGE_ACTIONS.count,
    answers: { id: creature.id, amount: `${count}` },
  }
  table.log({
    ...entry,
    tone: 'warn',
    text: `Wandering in “${scene.name}”: ${phrased(sighting)}.`,
    button: call ? { label: 'Bring them in', call, instant: true } : undefined,
  })
}

export const wanderingTimer: Timer<CampaignTable> = {
  *elapse(table, { from, to }) {
    for (const scene of scenesExplored(table).filter(({ wandering }) => wandering.tableId)) {
      const since = table.records.the(exploring).since[scene.id] ?? from
      const between = scene.wandering.turns * turnSecondsOf(table)
      const checks = Math.floor((to - since) / between) - Math.floor((from - since) / between)
      if (checks > 0 && checks <= MOST_CHECKS) yield* unattended(wander(table, scene, checks))
    }
  },
}
