import { expect, test } from 'vitest'
import { act, contents } from '../testing/campaigns'
import { Party } from './testing'

const DICE = [4, 6, 3, 3, 4, 4, 4, 4, 4, 5]

function inARegion() {
  const party = new Party({ Oda: { wits: 9, strength: 9, rations: 5 } })
  const before = contents(party.campaign)
  act(
    party.campaign,
    'make-land',
    Object.fromEntries(DICE.map((die, at) => [`point-${at + 1}:1D6`, `${die}`])),
  )
  return { party, before, view: party.campaign.request('overland.view', {}) }
}

test('a region is an overland with a page for each place, and is one step to undo', () => {
  const { party, before, view } = inARegion()
  const atPoint = (point) => view.places.find(({ notes }) => notes.includes(`**Point ${point}.**`))
  expect([2, 3, 10].map((point) => atPoint(point).notes)).toEqual([
    expect.stringContaining('elves live here'),
    expect.stringContaining('dwarves live here'),
    expect.stringContaining('[[Lich|lich]]'),
  ])
  expect(view.groups[0].at).toEqual(atPoint(1).cell)
  expect(view.places.some(({ name }) => name.endsWith('Bothy'))).toBe(true)
  party.campaign.request('history.undo')
  expect(contents(party.campaign)).toEqual(before)
})

test('reaching a place offers the table for its kind', () => {
  const { party, view } = inARegion()
  const bailey = view.places.find(({ icon }) => icon === 'village')
  party.campaign.request('road.setRoute', { waypoints: [bailey.cell] })
  party.type('travel')
  const entries = party.campaign.request('log.latest', { limit: 200 })
  const { button } = entries.find(({ text }) => text.includes(`reaches ${bailey.name}.`))
  expect(party.do(button.call, 9, 3)).toBe(`${bailey.name}: a deserter is hiding here with 90 sp.`)
})

test('a town is livelier after dark, and a hard-pressed broch lacks two things', () => {
  const party = new Party({ Oda: {} })
  const arrive = (answers, dice) =>
    party.do({ id: 'chore', answers: { chore: 'arrive', ...answers } }, dice)
  expect(arrive({ where: 'Broch', 'hard-times': true }, '5+2')).toContain('lacks food and torches')
  party.type('rest', 'rest')
  expect(arrive({ where: 'Town market' }, 6)).toContain('four muggers')
})

test('a place yields Ingredients once a cycle, and they keep for longer in Sables', () => {
  const party = new Party({ Oda: { wits: 9, strength: 9, rations: 9 } }).onTheMap().on(1, 5)
  expect(party.do('gather ingredients', 7, 5, 1)).toContain('finds bedleaves: Fire Ingredient')
  expect(() => party.do('gather ingredients', 7)).toThrow('all that it will this cycle')
  expect(party.type('downtime 3 days')).not.toContain('Rotted')
  expect(party.type('downtime 1 day')).toContain('Rotted in Oda’s pack')
})
