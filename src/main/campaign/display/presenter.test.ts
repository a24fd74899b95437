import { expect, test } from 'vitest'
import { BLACK } from '@shared/display/view'
import { isInBox, middleOf } from '@shared/geometry/plane'
import { png } from '@main/formats/maps/testing'
import { newCampaign, type } from '../testing/campaigns'
import { presented } from './testing'

function onAMap() {
  const campaign = newCampaign('bind', { sample: true })
  const scene = campaign.request('scene.create', { shape: 'square' })
  campaign.request('scene.set', { scene, settings: { hasFog: true } })
  const reveal = (x, y, reveals = true) =>
    campaign.request('fog.set', {
      scene,
      shape: { kind: 'brush', points: [{ x, y }], radius: 4 },
      reveals,
    })
  reveal(15, 11)
  const display = presented(campaign)
  display.presenter.show({ kind: 'scene', id: scene })
  return { campaign, scene, reveal, ...display }
}

const lastLogged = (campaign) => campaign.request('log.latest', { limit: 1 })[0]

test('a small map is shown whole, so that nothing moves as more of it is revealed', async () => {
  const { reveal, seen } = onAMap()
  const { shot } = await seen()
  reveal(1, 1)
  reveal(29, 21)
  expect((await seen()).shot).toEqual(shot)
})

test('on a large map the view keeps its zoom, and pans when the party nears its edge', async () => {
  const { campaign, scene, presenter, seen } = onAMap()
  campaign.request('scene.set', { scene, settings: { columns: 150, rows: 150 } })
  const [{ id }] = campaign.dispatcher.draft().characters('player')
  const walkTo = async (q, r) => {
    campaign.request('tokens.place', { scene, places: [{ id, cell: { q, r } }] })
    return (await seen()).shot
  }
  const first = await walkTo(15, 11)
  campaign.request('scene.set', { scene, settings: { usesSight: true } })
  expect(await walkTo(20, 14)).toEqual(first)
  const later = await walkTo(90, 70)
  expect([later.scale, middleOf(later.box).x, middleOf(later.box).y]).toEqual([
    first.scale,
    expect.closeTo(90.5),
    expect.closeTo(70.5),
  ])

  presenter.reframe({ zoom: 'fit' })
  expect((await seen()).shot.box.height).toBeCloseTo(150)

  // A display that is opened now starts close on the party, though they can see for miles.
  const another = presented(campaign)
  another.presenter.show({ kind: 'scene', id: scene })
  expect((await another.seen()).shot.scale).toBe(later.scale)
})

test('a fitted view pans to what the GM reveals, and a locked one never moves', async () => {
  const { presenter, reveal, seen } = onAMap()
  presenter.reframe({ zoom: 'fit' })
  const fitted = (await seen()).shot
  reveal(4, 4)
  const { scale, box } = (await seen()).shot
  expect([scale, isInBox(box, { x: 4, y: 1 })]).toEqual([fitted.scale, true])

  presenter.reframe({ zoom: 'true' })
  const locked = (await seen()).shot
  reveal(26, 18)
  expect(locked.scale).toBe(50)
  expect((await seen()).shot).toEqual(locked)
})

test('a handout is logged once, lifts a blackout, and leaves the map exactly as it was', async () => {
  const { campaign, presenter, settings, seen } = onAMap()
  presenter.reframe({ zoom: 'true', turn: 1, by: { x: 3.2, y: -1.9 } })
  const before = await seen()
  const id = campaign.request('handout.create', { title: 'A summons' })
  settings.isBlack = true
  presenter.show({ kind: 'handout', id })
  const given = lastLogged(campaign)
  expect(given.text).toBe('The players are given a handout: “A summons”.')
  expect((await seen()).stage).toMatchObject({ handout: { title: 'A summons' } })

  presenter.show({ kind: 'handout', id })
  presenter.show(settings.lastMap)
  expect(lastLogged(campaign)).toEqual(given)
  expect(await seen()).toEqual(before)
})

test('another scene can be prepared unseen, and is at true size if the last was', async () => {
  const { campaign, presenter, seen } = onAMap()
  presenter.reframe({ zoom: 'true' })
  const before = await seen()
  const id = campaign.request('scene.create', { shape: 'pointy' })
  type(campaign, '2 goblins')
  expect(await seen()).toEqual(before)

  presenter.show({ kind: 'scene', id })
  expect(await seen()).toMatchObject({ stage: { id }, shot: { scale: 50 } })
})

test('a freeze holds through changes and through a blackout', async () => {
  const { presenter, settings, reveal, seen } = onAMap()
  const before = await seen()
  presenter.isFrozen = true
  reveal(4, 4)
  expect(await seen()).toEqual(before)

  settings.isBlack = true
  presenter.point({ x: 1, y: 1 })
  presenter.publish()
  expect(await seen()).toEqual(BLACK)
  settings.isBlack = false
  presenter.publish()
  expect(await seen()).toEqual(before)

  presenter.isFrozen = false
  presenter.publish()
  expect((await seen()).stage).not.toEqual(before.stage)
})

test('it is black while its scene is gone, and until a picture has its tiles', async () => {
  const { campaign, scene, presenter, seen } = onAMap()
  const before = await seen()
  campaign.request('scene.remove', { scene })
  expect(await seen()).toEqual(BLACK)
  expect(presenter.trouble).toContain('map')
  campaign.request('history.undo')
  expect(await seen()).toEqual(before)

  const { pictures } = campaign.dispatcher.store
  const hash = pictures.add(png(60, 44), { type: 'image/png', width: 60, height: 44 })
  presenter.show({ kind: 'picture', hash })
  expect(await seen()).toEqual(BLACK)
  expect(presenter.uncut).toMatchObject({ hash })
  pictures.keepTile(hash, { level: 0, x: 0, y: 0 }, new Uint8Array(1))
  presenter.refresh()
  expect((await seen()).stage.kind).toBe('picture')
})
