import { expect, test } from 'vitest'
import { showingOf } from '@shared/display/settings'
import { cellKey } from '@shared/geometry/grid'
import { newCampaign, type } from '../testing/campaigns'
import { presented } from './testing'

function table() {
  const campaign = newCampaign('bind')
  const { store } = campaign.dispatcher
  const picture = (bytes: string) =>
    store.transaction(() =>
      store.pictures.add(Buffer.from(bytes), { type: 'image/png', width: 1, height: 1 }),
    )
  const tv = presented(campaign)
  async function show(line: string) {
    const { call } = campaign.request('bar.read', { line })
    tv.presenter.show(showingOf(campaign.request('action.run', { call, apply: true }).made))
    return (await tv.seen()).stage
  }
  return { campaign, ask: campaign.request.bind(campaign), picture, tv, show }
}

test('a picture that is added waits unseen, and a name in doubt shows nothing', async () => {
  const { ask, picture, tv, show } = table()
  const [ford, ferry] = [picture('a'), picture('b')]
  ask('picture.keep', {
    pictures: [
      { hash: ford, title: 'The old ford' },
      { hash: ferry, title: 'The old ferry' },
    ],
  })
  await tv.seen()
  expect(JSON.stringify(tv.sent)).not.toContain(ford)
  await expect(show('show old')).rejects.toThrow('Show which: The old ferry or The old ford?')
  await show('show the ford')
  expect(tv.settings.showing).toEqual({ kind: 'picture', hash: ford })
})

test('showing a portrait introduces someone who is here, by their public name', async () => {
  const { campaign, ask, picture, show } = table()
  const id = ask('character.create', { name: 'Drowned King', role: 'bystander' })
  ask('character.set', { id, field: 'public-name', value: 'Ferryman' })
  const hash = picture('a')
  ask('portrait.set', { id, hash })
  expect(await show('show ferryman')).toEqual({ kind: 'portrait', hash, name: 'Ferryman' })
  expect(campaign.dispatcher.store.log.latest(1)[0].text).toBe('They meet Ferryman.')
})

test('the party panel follows play, and each member has a colour of their own', async () => {
  const { campaign, ask, tv, show } = table()
  const [, pib] = ['Wren', 'Pib'].map((name) => ask('character.create', { name, role: 'player' }))
  ask('character.set', { id: pib, field: 'colour', value: 'blue' })
  await show('show party')
  type(campaign, 'wren -2 hp', 'wren +1 ep')
  const [wren, other] = (await tv.seen()).stage.members
  expect(wren.gauges[0]).toMatchObject({ label: 'HP', value: 4, max: 6 })
  expect(wren.numbers).toContain('EP 1')
  expect(wren.slots.flat().filter(({ kind }) => kind === 'wound')).toHaveLength(2)
  expect(wren.colour).not.toBe(other.colour)
})

test('a new overland shows where the party stands and what is round it, unless hidden', async () => {
  const { ask, tv, show } = table()
  ask('overland.set', { map: {} })
  const { hexes, groups } = (await show('show overland')).land
  expect(Object.keys(hexes)).toHaveLength(7)
  const beside = { ...groups[0].at, q: groups[0].at.q + 1 }
  expect(ask('overland.view').hexes[cellKey(beside)].isRevealed).toBe(true)
  ask('overland.paint', { brush: 'hide', cells: [beside] })
  expect(Object.keys((await tv.seen()).stage.land.hexes)).toHaveLength(6)
})
