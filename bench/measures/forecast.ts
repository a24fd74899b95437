import { thrownBy } from '@main/campaign/core/attempt'
import { runLines } from '@main/campaign/core/lines'
import { seeded } from '@main/rules/core/dice/random'
import { newSample } from '../fixtures/campaigns'
import { release, releasedSample } from '../fixtures/release'
import type { Measure, Row } from '../report'
import { THIS_APP, trialIn } from '../start'
import { interleaved, median } from '../statistics'

const ROUNDS = 3

const inThisApp = (campaign: string): number =>
  trialIn({ ...THIS_APP, isOnTheRoad: false }, 'forecastTime', campaign)

/** Four of a sample's party against six goblins, in a fight that has just begun. */
function fourAgainstSix(ruleset: string): string {
  const campaign = newSample(ruleset)
  const { dispatcher } = campaign
  dispatcher.transact('Four, and no others', (table) => {
    for (const { id } of table.characters('companion')) table.remove(id)
    if (!table.ruleset.isFile) return
    for (const { id } of table.characters('foe')) table.remove(id)
    const [first, , , fourth] = table.characters('player')
    if (first && !fourth) table.add({ ...first, name: 'Fourth' })
  })
  // Who is surprised changes how long the fights last, so it must be the same in every run.
  const dice = seeded(1)
  runLines(dispatcher, ['6 goblins', 'fight'], (question) => thrownBy(dice, question))
  campaign.close()
  return dispatcher.store.path
}

const row = (label: string, bothy: number, baseline: number, atMost: number): Row => ({
  ...{ label, unit: 'ms', bothy, baseline },
  target: { atMost },
})

function againstTheRelease(): Row {
  const campaign = releasedSample('do', '6 goblins')
  const [ours, theirs] = interleaved(
    ROUNDS,
    () => inThisApp(campaign()),
    () => trialIn(release(), 'forecastTime', campaign()),
  )
  return row('Forecast / 1.0.0', median(ours), median(theirs), 0.5)
}

function fromGameFiles(): Row[] {
  const campaigns = ['bind', 'cairn', 'fifth'].map(fourAgainstSix)
  const [bind = NaN, cairn = NaN, fifth = NaN] = interleaved(
    ROUNDS,
    ...campaigns.map((campaign) => () => inThisApp(campaign)),
  ).map(median)
  return [
    row('Forecast, Cairn / BIND', cairn, bind, 2),
    row('Forecast, fifth / BIND', fifth, bind, 2),
  ]
}

export const forecast: Measure = () => [againstTheRelease(), ...fromGameFiles()]
