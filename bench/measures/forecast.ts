import { scenarioOf } from '@main/campaign/forecast/scenarios'
import { runLines } from '@main/campaign/core/lines'
import { simulateFight } from '@main/rules/core/forecast/simulation'
import { newSample } from '../fixtures/campaigns'
import type { Measure, Row } from '../report'
import { millisecondsOf, times } from '../statistics'

const FIGHTS = 5000
const AIM_MS = 2000

/** Four of a sample's party against six goblins, in a fight that has just begun. */
function timeFights(ruleset: string, isOnMap = false): number {
  const campaign = newSample(ruleset)
  const { dispatcher } = campaign
  dispatcher.transact('Four, and no others', (table) => {
    for (const { id } of table.characters('companion')) table.remove(id)
    if (!table.ruleset.isFile) return
    for (const { id } of table.characters('foe')) table.remove(id)
    const [first, , , fourth] = table.characters('player')
    if (first && !fourth) table.add({ ...first, name: 'Fourth' })
  })
  runLines(dispatcher, ['6 goblins', 'fight'])
  const { state, places } = scenarioOf(dispatcher.draft(), null, 1)
  campaign.close()
  if (isOnMap && !places) throw new Error('The fighters are not on a map.')

  const scenario = isOnMap ? { state, places } : { state }
  return millisecondsOf(() =>
    times(FIGHTS, (number) => simulateFight(dispatcher.ruleset, scenario, { seed: 1, number })),
  )
}

const row = (label: string, bothy: number, baseline: number, atMost: number): Row => ({
  ...{ label, unit: 'ms', bothy, baseline },
  target: { atMost },
})

export const forecast: Measure = () => {
  const builtIn = timeFights('bind')
  return [
    row('5,000 fights of four against six', builtIn, AIM_MS, 1),
    row('The same on a map', timeFights('bind', true), AIM_MS, 1),
    row('The same from Cairn’s file, against BIND', timeFights('cairn'), builtIn, 2),
    row('The same from fifth edition’s, against BIND', timeFights('fifth'), builtIn, 2),
  ]
}
