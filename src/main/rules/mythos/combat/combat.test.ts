import { expect, test } from 'vitest'
import { seeded } from '../../core/dice/random'
import { startFight } from '../../core/fight'
import { play, rolling } from '../../core/play'
import { perform } from '../../core/testing/perform'
import { scripted, tableWith } from '../../core/testing/script'
import { takeDamage } from '../character/harm'
import { endScene, saveLife, timePasses } from '../character/recovery'
import { canAct, outAs } from '../model/game'
import { foes } from '../model/tables'
import { ruleset } from '../ruleset'
import { attack, flee } from './combat'
import { flow } from './flow'

const foe = (name) => ({ role: 'foe', ...foes().find((each) => each.name === name).sheet })
const brawler = { skills: [{ name: 'Brawling', value: 3 }] }
const gunner = { skills: [{ name: 'Firearms', value: 4 }], gear: 'pistol' }

function fought(sheet, enemy, dice, answers = {}, procedure = attack) {
  const table = tableWith(ruleset, { Ada: sheet, Foe: foe(enemy) })
  const [ada, other] = [table.character('Ada'), table.character('Foe')]
  const result = scripted(procedure(table, ada, other), dice, answers)
  return { ada: ada.sheet, foe: other.sheet, result, text: table.events[0].text }
}

test('a pistol at degree 3 does 8', () => {
  const { foe, text } = fought(gunner, 'Cultist', ['8+6'])
  expect(text).toContain('18 against CR 12, a success of degree 3')
  expect(foe.damage).toBe(8)
})

test('fists at degree 1 do nothing', () => {
  const { foe, text } = fought(brawler, 'Cultist', ['5+5'])
  expect(text).toContain('13 against CR 12, a success of degree 1')
  expect(foe.damage).toBe(0)
})

test.each([
  [[], 16, -6],
  [['steel vest'], 8, -4],
  [['heavy coat'], 16, -6],
])(
  'failing against a ghoul with %j costs %i Damage and a wound of %i',
  (possessions, damage, value) => {
    const sheet = { ...brawler, gear: possessions.join(), wounds: [{ name: 'Cut', value: -2 }] }
    const { ada, text } = fought(sheet, 'Ghoul', ['4+4', 20])
    expect(text).toContain('9 against CR 15, a failure of degree 4')
    expect(ada).toMatchObject({ damage, wounds: [{ value: -2 }, { value }] })
  },
)

test('8 Damage at once calls a check, and failing it is a faint', () => {
  expect(fought({}, 'Cultist', [6, 12]).ada).toMatchObject({ damage: 8, fate: 'fainted' })
  expect(fought({}, 'Cultist', [6, 13]).ada).toMatchObject({ damage: 8, fate: 'active' })
})

test('higher Stakes add rungs, and extra Enemies add CR', () => {
  const { foe, text } = fought(gunner, 'Sea-spawn', [17], {
    gain: 'Serious',
    risk: 'Serious',
    crowd: 1,
    edges: true,
  })
  expect(text).toContain('21 against CR 20')
  expect(foe.damage).toBe(4)
})

test('a weapon of the Moderator’s own carries its Harm in its name', () => {
  const { foe } = fought({ ...gunner, gear: 'tommy gun (Harm +3)' }, 'Ghoul', [12])
  expect(foe.damage).toBe(8)
})

test('guns do little to a swarm', () => {
  expect(fought(gunner, 'Rat swarm', [10]).foe.damage).toBe(2)
})

test('an unaware target needs no roll, and a helpless one cannot hit back', () => {
  expect(fought({}, 'Cultist', [], { guard: 'unaware' }).foe.damage).toBe(8)
  expect(fought({}, 'Ghoul', [2], { guard: 'helpless' }).ada.damage).toBe(0)
})

test('fleeing is the same roll, against the pursuer’s pace', () => {
  expect(fought({}, 'Walking corpse', [8], {}, flee).result).toBe(true)
  expect(fought({}, 'Guard dog', [14], {}, flee)).toMatchObject({
    result: false,
    ada: { damage: 1 },
  })
})

test('at 20 an Investigator is dying, and dies with the scene unless saved', () => {
  const table = tableWith(ruleset, { Ada: { damage: 17 }, Ben: { damage: 20 }, Doc: {} })
  const [ada, ben, doc] = table.characters('player')
  scripted(takeDamage(table, ada, 8))
  expect([ada.sheet.damage, outAs(ada)]).toEqual([20, 'dying'])
  scripted(saveLife(table, doc, ben), [16])
  scripted(saveLife(table, doc, ada), [17])
  scripted(endScene(table))
  expect([ada.sheet.damage, outAs(ada), outAs(ben)]).toEqual([19, undefined, 'dead'])
})

test('only whole weeks of care heal', () => {
  const wounds = [
    { name: 'Graze', value: -1 },
    { name: 'Bite', value: -4 },
  ]
  const table = tableWith(ruleset, { Ada: { damage: 9, wounds } })
  const ada = table.character('Ada')
  const pass = (days, isCaredFor) =>
    scripted(
      timePasses(table, ada, {
        from: 6 * 3600, // Begun at noon, and ended at dawn.
        to: days * 24 * 3600,
        isResting: true,
        isCaredFor,
        nightsSlept: days,
      }),
    )
  pass(30, false)
  pass(6, true)
  expect(ada.sheet.damage).toBe(9)
  pass(1, true)
  expect(ada.sheet).toMatchObject({ damage: 7, wounds: [{ name: 'Bite', value: -3 }] })
})

test('equal important actors come out even', () => {
  const player = rolling(seeded(7))
  let wins = 0
  for (let fight = 0; fight < 400; fight++) {
    const rival = { ...gunner, role: 'foe', isImportant: true, limit: 20 }
    const table = tableWith(ruleset, { A: gunner, B: gunner, C: rival, D: rival })
    play(startFight(table, flow, table.characters('player', 'foe')), player)
    const isUp = (role) => table.characters(role).some(canAct)
    while (isUp('player') && isUp('foe')) play(flow.playRound(table), player)
    if (isUp('player')) wins += 1
  }
  expect(Math.abs(wins - 200)).toBeLessThan(30)
})

test('once everyone has rolled, the next attack opens the next exchange', () => {
  const table = tableWith(ruleset, { Ada: {}, Ben: {}, Ghoul: { role: 'foe', limit: 99 } })
  const exchanges = ['Ada', 'Ada', 'Ben', 'Ben'].map((actor) => {
    scripted(perform(ruleset, table, { id: 'attack', actor }), [13])
    return table.fight.round
  })
  expect(exchanges).toEqual([1, 1, 1, 2])
})

test('the scene lists the chances only of those who could fail a check', () => {
  const table = tableWith(ruleset, { Ada: { madness: 10 }, Ben: {} })
  expect(ruleset.views.panels(table)[0].blocks).toMatchObject([{ rows: [['Ada', '55%', '100%']] }])
})

test('the best medic still standing is offered to the dying', () => {
  const medicine = (value) => ({ skills: [{ name: 'Medicine', value }] })
  const table = tableWith(ruleset, {
    Ada: { damage: 20, ...medicine(8) },
    Ben: {},
    Cy: medicine(3),
  })
  const [{ items }] = ruleset.views.panels(table)[0].blocks
  expect(items[0].buttons[0].call).toMatchObject({ actor: 'Cy', answers: { target: 'Ada' } })
})
