import { expect, test } from 'vitest'
import { Party } from './testing'

const [MILD, FRIGID, WARM, SCORCHING] = [0, 1, 3, 4]

function rolledAhead(cycle: number, dice: (string | number)[], ratings = {}) {
  const party = new Party({ Marl: { rations: 9, strength: 4 } }).on(cycle, 10)
  party.campaign.request('wilds.set', { ratings })
  party.do({ id: 'encounter-check', answers: { kind: 'ahead' } }, ...dice)
  const { weather, encounters } = party.campaign.request('wilds.view')
  return { party, told: `${encounters[0]?.when}: ${encounters[0]?.text}; ${weather}` }
}

test.each([
  [FRIGID, ['4+2+1+6'], 'Sables 14, morning: 1 goat; Mild breeze'],
  [MILD, ['2+1+3+4'], 'Yonders 11, afternoon: 80 aurochs; Mild breeze'],
  [WARM, ['2+2+3+5', 3], 'Abderians 12, evening: A raknid; Clear'],
  [SCORCHING, ['3+3+1+5'], 'Sylfs 11, night: A basilisk; Dead calm'],
  [MILD, ['4+3+3+1'], 'Yonders 13, morning: 1 griffin; Mist'],
  [FRIGID, ['2+3+3+6'], 'Sables 12, evening: 9 wolves; Snow'],
  [FRIGID, ['3+1+2+3', 2], 'Sables 13, morning: A bear, hibernating; Cold snap'],
  [SCORCHING, ['6+5+3+5', 11], 'Sylfs 13, morning: 11 deer; Heatwave'],
])('in cycle %i the dice %j give “%s”', (cycle, dice, expected) => {
  expect(rolledAhead(cycle, dice).told).toBe(expected)
})

test('near a broch, a first die of 1 brings traders', () => {
  expect(rolledAhead(MILD, ['1+4+2+5'], { civilization: 2 }).told).toBe(
    'Yonders 11, afternoon: Traders with salted meat (2–12 cp a day) and bows (2–12 sp); Mild breeze',
  )
})

test('a Goblin Rating of 4 turns row 3 into 12 goblins', () => {
  expect(rolledAhead(FRIGID, ['2+3+3+4'], { goblins: 4 }).told).toContain('12 goblins')
})

test('an encounter stays secret, stops the journey, and opens as a battle', () => {
  const { party } = rolledAhead(FRIGID, ['2+3+1+6'])
  const { campaign } = party
  party.type('travel 100')
  expect(party.when).toBe('Sables 12, Evening')
  const told = campaign.dispatcher.store.log
    .latest(50)
    .filter(({ text }) => text.includes('wolves'))
  expect(told.map(({ audience }) => audience)).toEqual(['gm', 'gm'])
  party.do(told[1]!.button!.call)
  expect(campaign.request('fight.view').cast.filter(({ isFighting }) => isFighting)).toHaveLength(8)
})

test('noise scares grazers off, and brings hunters an Interval later', () => {
  const party = new Party({ Marl: {} })
  const noise = { id: 'encounter-check', answers: { kind: 'noise' } }
  expect(party.do(noise, 2)).toContain('Nothing')
  expect(party.do(noise, 1, '2+1+3+4')).toContain('Scared off')
  party.do(noise, 1, '2+1+2+4')
  expect(party.type('march')).toContain('Encounter: 10 wolves.')
})

test('the GM’s own table stands in for the book’s, until it is removed', () => {
  const party = new Party({ Marl: {} })
  const { campaign } = party
  const table = {
    name: 'encounters',
    dice: '1D6',
    rows: [{ from: 1, to: 18, text: '2d4 ghouls in a ditch' }],
  }
  campaign.request('randomTable.save', { table })
  expect(party.do('encounter', '2+1+3+4', 5)).toBe('Encounter: 5 ghouls in a ditch.')
  expect(() => campaign.request('randomTable.save', { table })).toThrow('already a table')
  campaign.request('randomTable.remove', { id: campaign.request('wilds.view').tables[0]!.id })
  expect(party.do('table encounters', 5)).toBe('Encounters: A boar.')
})

test('in a game with house travel, a row that names its watch is met in it', () => {
  const party = new Party({ Kate: {} }, 'boothill')
  const rows = [{ from: 1, to: 6, text: 'A drifter', when: 'Evening' }]
  party.campaign.request('randomTable.save', { table: { name: 'Encounters', dice: '1D6', rows } })
  party.do({ id: 'encounter-check', answers: { kind: 'ahead' } }, 3, 1, 4)
  expect(party.campaign.request('wilds.view').encounters[0]?.when).toBe('2 January, 18:00')
})

test('a row finds the GM’s own creature, in the plural and by its longest name', () => {
  const party = new Party({ Marl: {} })
  const { campaign } = party
  campaign.request('character.create', { name: 'Dire wolf', role: 'template' })
  const rows = [{ from: 1, to: 6, text: '3 dire wolves' }]
  campaign.request('randomTable.save', { table: { name: 'Moor', dice: '1D6', rows } })
  party.do('table moor', 1)
  const [entry] = campaign.dispatcher.store.log.latest(1)
  expect(entry?.button?.call.answers).toEqual({ name: 'Dire wolf', count: 3 })
})
