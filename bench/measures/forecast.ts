import { scenarioOf } from '@main/campaign/forecast/scenarios'
import { runLines } from '@main/campaign/core/lines'
import { FightTally } from '@main/rules/core/forecast/tally'
import { newSample } from '../fixtures/campaigns'
import type { Measure, Row } from '../report'
import { millisecondsOf, times } from '../statistics'

const FIGHTS = 5000
const AIM_MS = 2000

/** The sample's four against six goblins, in a fight that has just begun. */
function row(label: string, isOnMap: boolean): Row {
  const campaign = newSample()
  const { dispatcher } = campaign
  dispatcher.transact('Leave the donkey', (table) => {
    for (const { id } of table.characters('companion')) table.remove(id)
  })
  runLines(dispatcher, ['6 goblins', 'fight'])
  const { state, places } = scenarioOf(dispatcher.draft(), null, 1)
  campaign.close()
  if (isOnMap && !places) throw new Error('The fighters are not on a map.')

  const tally = new FightTally(dispatcher.ruleset, isOnMap ? { state, places } : { state }, 1)
  const bothy = millisecondsOf(() => times(FIGHTS, () => tally.playOne()))
  return { label, unit: 'ms', bothy, baseline: AIM_MS, target: { atMost: 1 } }
}

export const forecast: Measure = () => [
  row('5,000 fights of four against six', false),
  row('The same on a map', true),
]
