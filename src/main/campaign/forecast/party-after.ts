import type { TableState } from '@main/rules/core/plain-table'
import { answering, play, rolling } from '@main/rules/core/play'
import { seeded } from '@main/rules/core/dice/random'
import { Refusal } from '@shared/refusal'
import { count } from '@shared/words'
import type { Dispatcher } from '../core/dispatcher'
import { procedureFor } from '../core/procedures'
import { downtimeAction, endWatchAction } from '../road/time-actions'

/** The party as the Road would leave it, rested and marched, on drafts that are thrown away. */
export function partyAfter(
  dispatcher: Dispatcher,
  miles: number,
  seed: number,
): { label: string; state: TableState }[] {
  const march = (leg: number) => ({
    id: endWatchAction.id,
    answers: { activity: 'march', miles: leg },
  })
  const futures = [
    { label: 'Rested for a week', calls: [{ id: downtimeAction.id, answers: { days: 7 } }] },
    {
      label: `After ${count(miles, 'mile')}`,
      calls: [Math.ceil(miles / 2), Math.floor(miles / 2)].map(march),
    },
  ]
  return futures.flatMap(({ label, calls }) => {
    const table = dispatcher.draft()
    const dice = rolling(seeded(seed))
    table.fight = null
    try {
      for (const call of calls) {
        play(answering(call.answers, procedureFor(table, call)), dice)
      }
      return { label, state: table.copyOfState() }
    } catch (error) {
      // A march that the rules advise against has no figures to compare.
      if (error instanceof Refusal) return []
      throw error
    }
  })
}
