import { expect, test } from 'vitest'
import { pair } from '@main/campaign/items/testing'
import { rulesets } from '@main/rules'
import { paperShellRequests } from '@shared/contract/paper'
import { PRINTABLES, printoutOf } from './printables'

test.each(rulesets)('in $name an item’s card prints either face', ({ id }) => {
  const { campaign, make } = pair(id)
  make('item', 'Grief', {
    guise: 'sooty ring',
    appearance: 'Warm to the touch. %%It listens.%%',
    notes: 'Cursed by the miller.',
  })
  const table = campaign.dispatcher.draft()
  const ids = PRINTABLES.cards
    .choices(table)
    .flatMap(({ id, label }) => (label === 'Grief' ? id : []))
  const face = (audience: string): string => {
    const asked = { kind: 'cards', ids, paper: 'A4', audience }
    return JSON.stringify(printoutOf(table, paperShellRequests['print.proof'].schema.parse(asked)))
  }
  expect(face('everyone')).toMatch(/Sooty ring.*Warm to the touch/)
  expect(face('everyone')).not.toMatch(/Grief|miller|listens/)
  expect(face('gm')).toMatch(/Grief.*sooty ring.*miller/)
})
