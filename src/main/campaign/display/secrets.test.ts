import { expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { cellKey } from '@shared/geometry/grid'
import { act, newCampaign, type } from '../testing/campaigns'
import { presented } from './testing'

/** Words and numbers that are planted in secrets, and nowhere else. */
const SECRET = 'Zqsecret'
const ODD = 0.7654321
const HASH = 'e'.repeat(64)

const at = (x, y) => ({ x, y })

/** The left half of a map is revealed. Each secret has a public neighbour, which must arrive. */
function plantOnMap(campaign) {
  const ask = campaign.request.bind(campaign)
  const other = ask('scene.create', { shape: 'square' })
  const scene = ask('scene.create', { shape: 'square' })
  const mark = (scene, kind, point, text, more = {}) =>
    ask('marks.add', { scene, mark: { kind, points: [point], text, ...more } })
  const foe = (name, scene, cell, isHidden = false) => {
    const id = ask('character.create', { name, role: 'foe' })
    ask('tokens.place', { scene, places: [{ id, cell }] })
    ask('tokens.set', { scene, ids: [id], isHidden, light: ODD })
    return id
  }

  ask('scene.set', { scene, settings: { name: SECRET, hasFog: true, showsWalls: false } })
  const points = [at(0, 0), at(15, 0), at(15, 22), at(0, 22)]
  ask('fog.set', { scene, shape: { kind: 'polygon', points }, reveals: true })
  ask('walls.add', {
    scene,
    walls: ['wall', 'secret'].map((kind, y) => ({ kind, from: at(ODD, y + 1), to: at(3, y + 1) })),
  })
  ask('terrain.paint', { scene, cells: [{ q: 25, r: 19 }], terrain: 'trees' })
  mark(scene, 'label', at(2, 2), 'The porch')
  mark(scene, 'label', at(3, 3), `${SECRET} label`, { isSecret: true })
  mark(scene, 'label', at(20, 3), `${SECRET} under the fog`)
  mark(scene, 'note', at(4, 4), `${SECRET} note`)
  mark(scene, 'light', at(5 + ODD, 5), '', { radius: ODD })
  mark(other, 'label', at(2, 2), `${SECRET} elsewhere`)

  const unseen = [
    foe(`${SECRET} elsewhere`, other, { q: 2, r: 2 }),
    foe(`${SECRET} hidden`, scene, { q: 2, r: 8 }, true),
    foe(`${SECRET} in the fog`, scene, { q: 25, r: 8 }),
  ]
  const bandit = foe('Bandit', scene, { q: 4, r: 8 })
  const hero = ask('character.create', { name: 'Wenna', role: 'player' })
  ask('tokens.place', { scene, places: [{ id: hero, cell: { q: 6, r: 8 } }] })
  campaign.dispatcher.transact('Plant', (table) => {
    for (const id of [bandit, hero])
      Object.assign(table.character(id), { notes: SECRET, conditions: [SECRET] })
    table.character(unseen[1]).portrait = HASH
  })
  return { scene, unseen }
}

function plantOnRoad(campaign) {
  const ask = campaign.request.bind(campaign)
  const [known, unknown] = [
    { q: 1, r: 1 },
    { q: 1, r: 2 },
  ]
  ask('overland.set', { map: {} })
  ask('overland.paint', { brush: 'reveal', cells: [known] })
  ask('overland.paint', { brush: 'hide', cells: [unknown] })
  ask('place.save', { place: { name: 'Ferry', cell: known, notes: SECRET, region: SECRET } })
  ask('place.save', { place: { name: `${SECRET} lair`, cell: known, isSecret: true } })
  ask('place.save', { place: { name: `${SECRET} town`, cell: unknown } })
  const date = ask('calendar.setup').today
  ask('event.save', { event: { title: SECRET, notes: SECRET, isSecret: true, date } })
  ask('thread.create', { title: SECRET })
  return { unknown }
}

function plantInLog(campaign, hiddenId) {
  const log = (event) =>
    campaign.dispatcher.transact('Plant', (table) => table.log({ audience: 'everyone', ...event }))
  const amendLast = (change) => {
    const [{ id }] = campaign.request('log.latest', { limit: 1 })
    campaign.request('log.amend', { id, ...change })
  }
  log({ kind: 'roll', text: `${SECRET} at first` })
  amendLast({ text: 'Reworded' })
  log({ kind: 'roll', text: `${SECRET} on second thoughts` })
  amendLast({ audience: 'gm' })
  log({ kind: 'roll', text: `${SECRET} roll`, audience: 'gm' })
  log({ kind: 'fight', text: `${SECRET} hidden creeps closer.`, who: [{ id: hiddenId, name: '' }] })
  log({ kind: 'roll', text: 'An open roll', detail: SECRET })
  campaign.request('note.create', { title: SECRET })
}

test.each(rulesets.map(({ id }) => id))('no secret of %s is sent to the players', async (id) => {
  const campaign = newCampaign(id, { sample: true })
  const { scene, unseen } = plantOnMap(campaign)
  const { unknown } = plantOnRoad(campaign)
  if (campaign.request('fight.view').heading) type(campaign, 'end fight')
  act(campaign, 'go-to-map', { map: scene, entrance: { q: 1, r: 8 } })
  type(campaign, 'fight')
  const fighters = campaign.dispatcher.draft().fight!.fighters
  const here = unseen.filter((id) => campaign.dispatcher.draft().character(id).at?.id === scene)
  for (const id of here.filter((id) => !fighters.includes(id)))
    act(campaign, 'join-or-leave-fight', {}, id)
  plantInLog(campaign, unseen[1])
  const handout = campaign.request('handout.create', {
    title: SECRET,
    showsTitle: false,
    text: `Come at dusk, [[${SECRET}|friend]]. %%${SECRET} ![](/picture/${HASH})%% <!--${SECRET}-->\n\n> [!secret]\n> ${SECRET}`,
  })
  campaign.request('handout.create', { title: SECRET, text: SECRET })
  const fighting = campaign.request('fight.view').cast.filter(({ isFighting }) => isFighting)
  expect(fighting.map(({ id }) => id)).toEqual(expect.arrayContaining(here))

  const { presenter, sent, seen } = presented(campaign)
  presenter.show({ kind: 'overland' })
  expect((await seen()).stage.land.hexes).not.toHaveProperty([cellKey(unknown)])
  presenter.show({ kind: 'handout', id: handout })
  presenter.show({ kind: 'scene', id: scene })
  const { stage, figures, overlays } = await seen()
  expect(stage).toMatchObject({ walls: [] })
  expect(stage.terrain).toEqual({})
  expect(figures.map(({ name }) => name)).toContain('Wenna')
  const bandit = figures.find(({ name }) => name === 'Bandit')
  expect([bandit.gauges, bandit.badge]).toEqual([[], undefined])
  expect(overlays.turns.order.find(({ name }) => name === 'Bandit').badge).toBeUndefined()

  const everything = JSON.stringify(sent)
  for (const open of ['The porch', 'Ferry', 'Reworded', 'An open roll', 'Come at dusk, friend'])
    expect(everything).toContain(open)
  for (const secret of [SECRET, String(ODD).slice(1), HASH, ...unseen])
    expect(everything).not.toContain(secret)

  // Where the walls are the artwork, a shut secret door is only more wall.
  campaign.request('scene.set', { scene, settings: { showsWalls: true } })
  expect((await seen()).stage.walls.map(({ kind }) => kind)).toEqual(['wall', 'wall'])
})
