import { describe, expect, test } from 'vitest'
import { total } from '@shared/explained'
import { replay } from '../../core/replay'
import { perform } from '../../core/testing/perform'
import { scripted } from '../../core/testing/script'
import { check } from '../character/check'
import { dodgeTerms } from '../character/defence'
import { rangePenalty } from '../combat/targeting'
import { ruleset } from '../ruleset'
import { scene } from '../testing'
import { flow } from '../turns/flow'
import { disarmPenalty, shoveHexes } from './attacks'

const foe = { role: 'foe' } as const
const swordsman = { holds: 'sword', skills: { Blades: 12 } }

/** The target number of the roll that an action is waiting for. */
function targetOf({ table }, actor, id, answers = {}) {
  const { waitingFor } = replay(perform(ruleset, table, { id, actor }), answers)
  return total(waitingFor.question.against.terms)
}

test.each([
  [12, 4, 'critical success'],
  [12, 12, 'success'],
  [12, 13, 'failure'],
  [12, 17, 'critical failure'],
  [5, 15, 'critical failure'],
  [18, 17, 'critical failure'],
  [2, 4, 'critical success'],
])('against %i, a roll of %i is a %s', (value, dice, outcome) => {
  const ann = scene({ ann: {} }).table.character('ann')
  const asked = { key: 'roll', label: 'Roll', terms: [{ source: 'Skill', value }] }
  expect(scripted(check(ann, asked), [dice]).outcome).toBe(outcome)
})

describe('Attack', () => {
  test('a hit that is not defended does damage less armour', () => {
    const { act, sheet } = scene({ ann: swordsman, thug: { ...foe, armour: 'vest' } })
    act('ann', 'attack', [12, 9, 10])
    expect(sheet('thug').wounds).toBe(7)
  })

  test('a critical hit allows no defence, and the fallen lie prone', () => {
    const { table, act, sheet } = scene({ ann: swordsman, thug: { ...foe, wounds: 20 } })
    act('ann', 'attack', [4, 15])
    expect(sheet('thug').stance).toBe('prone')
    expect(table.events.at(-1).text).toContain('thug is dead.')
  })

  test('needs its weapon readied', () => {
    const { act } = scene({ ann: { holds: 'knife, sword' }, thug: foe })
    expect(() => act('ann', 'attack', [], { weapon: 'sword' })).toThrow('The sword is not readied.')
  })

  test('uses the free step to reach its target, and no more', () => {
    const near = scene({ ann: { ...swordsman, at: [0, 0] }, thug: { ...foe, at: [2, 0] } })
    near.act('ann', 'attack', [15])
    expect(near.table.board.cellOf('ann')).toEqual({ q: 1, r: 0 })
    const far = scene({ ann: { ...swordsman, at: [0, 0] }, thug: { ...foe, at: [3, 0] } })
    expect(() => far.act('ann', 'attack')).toThrow('beyond reach 1')
  })

  test('a bow is nocked with the Quick Action, and an empty pistol must be reloaded', () => {
    const { table, act, next, sheet } = scene({
      ann: { holds: 'bow' },
      thug: { ...foe, holds: 'pistol' },
    })
    sheet('ann').gear[0].state.fired = 1
    sheet('thug').gear[0].state.fired = 8
    act('ann', 'attack', [15])
    expect(table.fight.turns.states.ann.spent.quick).toEqual(['Nock'])
    next()
    expect(() => act('thug', 'attack')).toThrow('The pistol is empty.')
  })

  test('a pistol loses 1 for every 4 hexes, out to 20', () => {
    expect([4, 5, 20].map((hexes) => rangePenalty(hexes, 4))).toEqual([0, -1, -4])
    const { act } = scene({ ann: { holds: 'pistol' }, thug: foe })
    expect(() => act('ann', 'attack', [], { range: 21 })).toThrow('out of range')
  })
})

describe('All-Outs', () => {
  test('Determined adds 4 in melee and 1 at range', () => {
    const gunner = { holds: 'pistol', skills: { Guns: 12 } }
    const targets = [swordsman, gunner].map((ann) =>
      targetOf(scene({ ann, thug: foe }), 'ann', 'all-out-attack'),
    )
    expect(targets).toEqual([16, 13])
  })

  test('Strong adds 1 a die, and costs the defence until the next turn', () => {
    const { table, act, next, sheet } = scene({ ann: swordsman, thug: { ...foe, armour: 'mail' } })
    act('ann', 'all-out-attack', [10, 12, '2+3+4'], { manner: 'strong' })
    act('thug', 'attack', [7, 5])
    expect([sheet('thug').wounds, sheet('ann').wounds]).toEqual([9, 5])
    next()
    expect(table.fight.turns.states.ann.allOut).toBeNull()
  })

  test('Double attacks twice, and a Double defence has a second try', () => {
    const { act, sheet } = scene({ thug: foe, ann: swordsman })
    act('thug', 'all-out-defend', [], { way: 'double' })
    act('ann', 'all-out-attack', [10, 12, 8, 10, 12, 12, 6], { manner: 'double' })
    expect(sheet('thug').wounds).toBe(6)
  })

  test('a Feint by 6 takes 4 off a Parry of 10', () => {
    const fencer = { holds: 'sword', skills: { Blades: 14 } }
    const answers = { manner: 'feint', dice: '8 10' }
    expect(
      targetOf(
        scene({ ann: fencer, thug: { ...foe, ...fencer } }),
        'ann',
        'all-out-attack',
        answers,
      ),
    ).toBe(6)
  })

  test.each([
    ['standard-action', {}, 9],
    ['all-out-defend', {}, 11],
    ['stance', { stance: 'prone' }, 6],
    ['all-out-move', {}, 7],
  ])('Dodge at AGI 13 after %s is as it should be', (id, answers, dodge) => {
    const { table, act } = scene({ ann: { agi: 13 } })
    act('ann', id, [], answers)
    expect(total(dodgeTerms(table, table.character('ann')))).toBe(dodge)
  })
})

describe('Move and Attack', () => {
  test.each([
    [11, 'standing'],
    [12, 'kneeling'],
    [17, 'prone'],
  ])('after a miss at −3, an AGI roll of %i leaves one %s', (dice, stance) => {
    const { act, sheet } = scene({
      ann: { agi: 11, holds: 'sword', skills: { Blades: 13 } },
      thug: foe,
    })
    act('ann', 'move-and-attack', [11, dice])
    expect(sheet('ann').stance).toBe(stance)
  })

  test('goes round a friend who is in the way', () => {
    const { table, act } = scene({
      ann: { at: [0, 0] },
      thug: { ...foe, at: [4, 0] },
      bo: { at: [3, 0] },
    })
    act('ann', 'move-and-attack', [12, 5])
    expect(table.board.range('ann', 'thug')).toBe(1)
  })

  test('is what an Attack becomes after a drag, and the rest of the Move may follow', () => {
    const fight = scene({ ann: { ...swordsman, at: [0, 0] }, thug: { ...foe, at: [4, 0] } })
    fight.drag('ann', 3)
    expect(targetOf(fight, 'ann', 'attack')).toBe(9)
    fight.drag('ann', 1)
    expect(() => fight.drag('ann', 0)).toThrow('has 0 left')
  })
})

describe('Disarm and Shove', () => {
  test('a longer weapon is easier to knock away', () => {
    expect([1, 2, 3, 5, 6].map(disarmPenalty)).toEqual([-4, -3, -2, 0, 0])
  })

  test('a disarmed weapon must be picked up', () => {
    const { act, sheet } = scene({ ann: swordsman, thug: { ...foe, holds: 'spear' } })
    act('ann', 'disarm', [9, 15])
    expect(sheet('thug')).toMatchObject({ gear: [{ place: 'dropped' }], wounds: 0 })
    act('thug', 'ready')
    expect(sheet('thug').gear).toMatchObject([{ name: 'spear', place: 'hand' }])
  })

  test('CON decides how far a Shove goes', () => {
    expect([shoveHexes(3, 2), shoveHexes(2, 3), shoveHexes(2, 5)]).toEqual([2, 1, 0])
  })

  test('a Shove uses any Wrestling, and an obstacle costs a Stance', () => {
    const { table, act, sheet } = scene({
      ann: { con: 3, skills: { 'Sumo Wrestling': 14 }, at: [0, 0] },
      thug: { ...foe, at: [1, 0] },
      bo: { at: [3, 0] },
    })
    act('ann', 'shove', [14, 12])
    expect([table.board.cellOf('thug'), sheet('thug').stance]).toEqual([{ q: 2, r: 0 }, 'kneeling'])
  })
})

describe('Charge', () => {
  const field = (q, more = {}) =>
    scene({ thug: { ...foe, at: [q, 0] }, ann: { con: 3, at: [0, 0] }, ...more })

  test('needs the Speed to end 2 hexes past, where even a miss ends', () => {
    const [near, far] = [field(3), field(4)]
    near.next()
    near.act('ann', 'charge', [11, 10])
    expect(near.table.board.cellOf('ann')).toEqual({ q: 5, r: 0 })
    far.next()
    expect(() => far.act('ann', 'charge')).toThrow('takes Speed 6')
  })

  test.each([
    [5, 15, 7],
    [1, 3, 1],
  ])('at Speed %i into a Guard, does %i and takes %i', (speed, done, taken) => {
    const { act, sheet } = field(3)
    act('thug', 'all-out-defend')
    act('ann', 'charge', [10, 14], { speed })
    expect([sheet('thug').wounds, sheet('ann').wounds]).toEqual([done, taken])
  })

  test('lights its line before any dice are thrown', () => {
    const { table, next } = field(2)
    next()
    const { steps } = replay(perform(ruleset, table, { id: 'charge', actor: 'ann' }), {})
    expect(steps.flatMap(({ cells = [] }) => cells.map(({ q }) => q))).toEqual([1, 2, 3, 4])
  })

  test('runs over the fallen', () => {
    const { table, act, next } = field(3, { bo: { at: [1, 0], wounds: 25 } })
    next()
    act('ann', 'charge', [10, 14])
    expect(table.board.cellOf('ann')).toEqual({ q: 5, r: 0 })
  })

  test('crashes into whatever blocks the line', () => {
    const { table, act, next, sheet } = field(3, { bo: { at: [4, 0] } })
    next()
    act('ann', 'charge', [10, 14])
    expect(sheet('ann')).toMatchObject({ wounds: 7, stance: 'prone' })
    expect(table.board.cellOf('ann')).toEqual({ q: 2, r: 0 })
  })
})

describe('Aim and spells', () => {
  const sniper = { holds: 'rifle', skills: { Guns: 13 } }
  const mage = { skills: { Magery: 14 }, spells: ['Bolt', 'Mend', 'Bind', 'Blast'] }

  test.each([
    [2, 14],
    [4, 10],
  ])('%i turns after aiming at a kneeling foe 30 hexes off, the target is %i', (turns, target) => {
    const fight = scene({ ann: sniper, thug: { ...foe, stance: 'kneeling' } })
    fight.act('ann', 'aim')
    fight.next(turns)
    expect(targetOf(fight, 'ann', 'attack', { range: 30 })).toBe(target)
  })

  test.each([
    [7, 'aim'],
    [8, undefined],
  ])('a dodge forces a roll of INT − 3: on %i the focus is %s', (dice, kind) => {
    const { table, act } = scene({ ann: sniper, thug: foe })
    act('ann', 'aim')
    act('thug', 'attack', [7, 8, dice])
    expect(table.fight.turns.states.ann.focus?.kind).toBe(kind)
  })

  test('Blast charges for two turns, and then hits friend and foe alike', () => {
    const { act, next, sheet } = scene({
      ann: { ...mage, at: [0, 0] },
      thug: { ...foe, at: [4, 0] },
      bo: { at: [5, 0] },
    })
    act('ann', 'cast', [], { spell: 'Blast' })
    next(3)
    act('ann', 'cast')
    next(3)
    act('ann', 'cast', [10, 12, 17, 12])
    expect([sheet('thug').wounds, sheet('bo').wounds]).toEqual([17, 17])
  })

  test('a wall keeps a Blast out, and a miss is a miss at its target', () => {
    const blast = (dice) => {
      const fight = scene({
        ann: { ...mage, at: [0, 0] },
        cy: { at: [3, 0] },
        thug: { ...foe, at: [4, 0] },
        bo: { at: [5, 0] },
      })
      fight.table.board = { ...fight.table.board, isWalledOff: (_from, to) => to.q === 5 }
      fight.act('ann', 'cast', dice, { spell: 'Blast', now: true, uncharged: true })
      return fight
    }
    const { sheet } = blast([4, 9])
    expect(['cy', 'thug', 'bo'].map((who) => sheet(who).wounds)).toEqual([9, 9, 0])
    expect(blast([16]).table.events.at(-1).text).toBe('ann misses thug with the Blast.')
  })

  test('a click on a foe casts Bolt, unless the weapon in hand is the better', () => {
    const clicked = (skills) => {
      const { table } = scene({ ann: { ...mage, skills, holds: 'knife' }, thug: foe })
      const { id, answers } = flow.engage(table, table.character('ann'), table.character('thug'))
      return answers.spell ?? id
    }
    expect([{ Magery: 14 }, { Magery: 11, Blades: 12 }].map(clicked)).toEqual(['Bolt', 'attack'])
  })

  test('Bolt ignores armour, and Mend works once a fight', () => {
    const { act, next, sheet } = scene({
      ann: { ...mage, wounds: 12 },
      thug: { ...foe, armour: 'plate' },
    })
    const mend = (dice) => {
      next(2)
      act('ann', 'cast', [], { spell: 'Mend' })
      next(2)
      act('ann', 'cast', dice)
    }
    act('ann', 'cast', [10, 12, 7])
    mend([10, 8])
    expect([sheet('thug').wounds, sheet('ann').wounds]).toEqual([7, 4])
    expect(() => mend([])).toThrow('mended once')
  })
})
