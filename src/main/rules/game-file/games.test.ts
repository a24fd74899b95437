/** The games that ship as files, beyond what their own examples show. */
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import list from '@resources/games/list.json'
import { chancesOf } from '../core/chances'
import { futuresOf } from '../core/forecast/futures'
import { replay } from '../core/replay'
import { perform } from '../core/testing/perform'
import { scripted } from '../core/testing/script'
import { passTime } from '../core/time'
import { castOf, emptyTable } from './cast'
import { Findings, Site } from './language/site'
import { loadGame } from './load'

const GAMES = Object.fromEntries(
  list.map(({ id }) => [
    id,
    loadGame(readFileSync(`resources/games/${id}.yaml`, 'utf8'), { id, playsExamples: true }),
  ]),
)

/** With `fight`, one is under way and the cast take turns in the order written. */
function playing(game, written, { fight = true } = {}) {
  const { ruleset } = GAMES[game]
  const table = emptyTable(ruleset)
  const site = new Site(new Findings())
  const cast = castOf(ruleset, table, site, written, 'player')
  expect(site.findings.faults).toEqual([])
  const fighters = cast.map(({ id }) => id)
  if (fight) table.fight = { id: 'fight', round: 1, fighters, turns: ruleset.flow.turns.parse({}) }
  const who = (name) => cast.find((each) => each.name === name)
  const start = (line) => {
    const { call } = ruleset.phrases
      .map((each) => each.read(line.split(' '), table, line))
      .find(Boolean)
    return [perform(ruleset, table, call), call.answers] as const
  }
  return {
    ...{ table, ruleset, who, start },
    stats: (name) => ruleset.views.stats(table, who(name)),
    state: (name) => ruleset.incapacity(table, who(name)),
    play(line, dice = [], answers = {}) {
      const [procedure, given] = start(line)
      const before = table.events.length
      scripted(procedure, dice, { ...given, ...answers })
      return table.events.slice(before).map(({ text }) => text)
    },
  }
}

test.each(list)('$name is listed as its file has it, and has examples', ({ id, ...listing }) => {
  expect(GAMES[id].ruleset).toMatchObject(listing)
  expect(GAMES[id].spec.examples.length).toBeGreaterThan(0)
})

describe('Cairn', () => {
  const duel = { Wren: { hp: 4, armor: 1, str: 11 }, Orc: { foe: true, attacks: 'axe (d8)' } }

  test('a d8 against 4 HP, 1 Armor and STR 11 is critical 20.625% of the time', () => {
    const { ends, isExact } = futuresOf(() => {
      const game = playing('cairn', duel)
      return { state: game, procedure: game.start('Orc attacks Wren')[0] }
    }, {})
    const chance = (holds) =>
      ends.reduce((sum, { state, chance }) => sum + (holds(state) ? chance : 0), 0)
    expect(isExact).toBe(true)
    expect(chance((game) => game.state('Wren') === 'dying')).toBeCloseTo(0.20625)
    expect(chance((game) => game.stats('Wren').hp === 4)).toBeCloseTo(1 / 8)
    expect(
      chance(({ table }) => table.events.some(({ text }) => text.includes('Scar'))),
    ).toBeCloseTo(1 / 8)
  })

  test('a creature’s own critical damage is offered when its blow fells someone', () => {
    const Orc = { ...duel.Orc, traits: 'Critical Damage: The target loses 1d4 WIL.' }
    const offered = (save) => {
      const game = playing('cairn', { ...duel, Orc })
      game.play('Orc attacks Wren', [7, save])
      return { ...game, entry: game.table.events.find(({ text }) => text.includes('1d4 WIL')) }
    }
    expect(offered(1).entry).toBeUndefined()
    const { table, ruleset, stats, entry } = offered(20)
    const [{ wil }, { call }] = [stats('Wren'), entry.button]
    scripted(perform(ruleset, table, call), [3], call.answers)
    expect([entry.audience, stats('Wren').wil]).toEqual(['gm', wil - 3])
  })

  test('critical damage kills in an hour, unless aid comes', () => {
    const [left, aided] = [playing('cairn', duel), playing('cairn', duel)]
    for (const game of [left, aided]) game.play('Orc attacks Wren', [7, 20])
    aided.play('Wren aid')
    for (const { table } of [left, aided]) scripted(passTime(table, 3600))
    expect([left.state('Wren'), aided.state('Wren')]).toEqual(['dead', 'out'])
    expect(left.table.events.filter(({ text }) => text === 'Wren is dead.')).toHaveLength(1)
  })

  test('whoever fails the first DEX save loses the first round, and no more', () => {
    const { table, ruleset, who, play } = playing('cairn', { ...duel, Pib: {} })
    scripted(ruleset.flow.begin(table), [20, 1])
    expect(ruleset.flow.tracker(table)).toMatchObject({
      heading: 'Round 1: the party',
      acting: who('Pib').id,
    })
    play('next')
    expect(ruleset.flow.tracker(table).acting).toBe(who('Orc').id)
    play('next')
    expect(ruleset.flow.tracker(table)).toMatchObject({
      heading: 'Round 2: the party',
      acting: who('Wren').id,
    })
  })

  test('morale is called for at the first casualty and at half', () => {
    const foes = Object.fromEntries(
      ['A', 'B', 'C', 'D', 'E', 'F'].map((name) => [name, { foe: true, hp: 1, str: 1 }]),
    )
    const { play } = playing('cairn', { Wren: {}, ...foes })
    const calls = Object.keys(foes).map((name) =>
      play(`${name} takes 9`).some((text) => text.includes('flee')),
    )
    expect(calls).toEqual([true, false, true, false, false, false])
  })

  test('two weapons keep the higher die, and a blast rolls for each target', () => {
    const { play, stats, who } = playing('cairn', {
      Wren: { hp: 6 },
      Pib: { hp: 6 },
      Wyrm: { foe: true, attacks: 'claws (d8+d8), gas (d6, _blast_)' },
    })
    play('Wyrm attacks Wren with claws', [1, 2])
    play('Wyrm attacks Wren with gas', [1, 5], { targets: [who('Pib').id] })
    expect([stats('Wren').hp, stats('Pib').hp]).toEqual([3, 1])
  })

  test('a rolled character can swap two attributes', () => {
    const { play, table, ruleset } = playing('cairn', {}, { fight: false })
    play('roll a character', [15, 9, 6, 5, 12], { name: 'Moss', swap: 'STR and WIL' })
    expect(table.events.map(({ text }) => text)).toEqual([
      'Moss joins the party: Max STR 6, Max DEX 9, Max WIL 15, Max HP 5, Age 22, ration 3, torch 3.',
    ])
    expect(ruleset.views.stats(table, table.characters('player')[0])).toMatchObject({
      str: 6,
      dex: 9,
      wil: 15,
      hp: 5,
      age: 22,
      slots: 2,
    })
  })
})

describe('Fifth edition', () => {
  const DRAKE = GAMES.fifth.spec.creatures['Kiln Drake']
  const ambush = {
    Ilse: { hp: 30, ac: 15 },
    Goblin: { foe: true, actions: 'scimitar (+4, 1d6+2 slashing, melee)' },
  }
  const rollIn = ([procedure, answers]) => replay(procedure, answers).waitingFor.question

  test('+4 against AC 15 with advantage hits 75% of the time', () => {
    const chances = chancesOf(
      rollIn(playing('fifth', ambush).start('Goblin attacks Ilse with advantage')),
    )
    expect(chances.find(({ label }) => label === 'Miss').chance).toBeCloseTo(0.25)
  })

  test.each([
    ['', 'Restrained', '2d20kh1'],
    ['Poisoned', '', '2d20kl1'],
    ['Poisoned', 'Blinded', 'd20'],
  ])('“%s” against “%s” rolls %s', (own, theirs, dice) => {
    const cast = { Ilse: { conditions: theirs }, Goblin: { ...ambush.Goblin, conditions: own } }
    expect(rollIn(playing('fifth', cast).start('Goblin attacks Ilse')).dice).toBe(dice)
  })

  test('each type of damage meets its own resistance, and magic gets past some', () => {
    const resistances = 'fire; piercing from nonmagical attacks'
    const { play, stats, who } = playing('fifth', {
      Ilse: { hp: 40, resistances },
      Drake: { foe: true, ...DRAKE },
    })
    expect(play('Drake attacks Ilse with bite', [10, 6, 3])[0]).toBe(
      'Drake hits Ilse (bite) for 4 piercing and 1 fire damage.',
    )
    play('Drake attacks Ilse with bite', [10, 6, 3], { [`${who('Ilse').id}/magical`]: true })
    expect(stats('Ilse').hp).toBe(25)
  })

  test('a breath is spent until it recharges at the start of a turn', () => {
    const { play } = playing('fifth', { Drake: { foe: true, ...DRAKE }, Ilse: { hp: 99 } })
    play('next')
    play('Drake uses cinders on Ilse', [20, 3])
    expect(() => play('Drake uses cinders on Ilse', [20, 3])).toThrow('Cinders has not recharged.')
    play('next')
    expect(play('next', [5])).toContain('Drake: Cinders recharges on 5.')
    play('Drake uses cinders on Ilse', [20, 3])
  })

  test.each([' ', '\n'])('two breaths share one recharge, with %j between them', (gap) => {
    const actions = [
      'Breath Weapons (Recharge 5–6). It uses one of these.',
      'Fire Breath. Each creature makes a DC 12 Dexterity saving throw or takes 7 (2d6) fire damage.',
      'Sleep Breath. Each creature makes a DC 12 Constitution saving throw or falls unconscious for 1 minute.',
    ].join(gap)
    const { play, state } = playing('fifth', { Drake: { foe: true, actions }, Ilse: {}, Odo: {} })
    play('next')
    play('Drake uses sleep breath on Ilse', [3])
    expect(state('Ilse')).toBe('unconscious')
    expect(() => play('Drake uses fire breath on Odo', [7, 3])).toThrow('has not recharged')
    play('next')
    expect(play('next', [6])).toContain('Drake: Breath Weapons recharges on 6.')
  })

  test('a condition does not take on the immune, and the GM is told so too', () => {
    const { play, who, table, ruleset } = playing('fifth', {
      Ilse: { actions: 'Web. Attack: +5 to hit. Hit: The target is restrained.' },
      Ghost: { foe: true, conditionImmunities: 'prone, restrained' },
      Ogre: { foe: true },
    })
    expect(play('Ilse attacks Ghost', [15])).toContain('Ghost cannot be restrained.')
    expect(play('Ilse attacks Ogre', [15])).toContain('Ogre is restrained.')
    const imposing = perform(ruleset, table, { id: 'condition', actor: who('Ghost').id })
    expect(() => scripted(imposing, [], { condition: 'Prone' })).toThrow('Ghost cannot be prone.')
    const naming = perform(ruleset, table, { id: 'condition', actor: who('Ghost').id })
    const own = { condition: 'Something else', name: 'restrained' }
    expect(() => scripted(naming, [], own)).toThrow('Ghost cannot be restrained.')
    expect(who('Ghost').sheet.effects).toEqual([])
  })

  test('silver gets past what names it, and a second grip has its own dice', () => {
    const { play, stats, who } = playing('fifth', {
      Ilse: {
        actions:
          'Sword. +5 to hit. Hit: 4 (1d8) slashing damage, or 5 (1d10) slashing damage if used with two hands.',
      },
      Wolf: { foe: true, hp: 30, immunities: "slashing from nonmagical arms that aren't silvered" },
    })
    play('Ilse attacks Wolf', [15, 8])
    play('Ilse attacks Wolf', [15, 10], {
      otherwise: true,
      [`${who('Wolf').id}/metal`]: 'Silvered',
    })
    expect(stats('Wolf').hp).toBe(20)
  })

  test('a legendary action is its attack at its cost, and they return each round', () => {
    const { play, stats } = playing('fifth', {
      King: { foe: true, ...GAMES.fifth.spec.creatures['Barrow King'] },
      Ilse: { hp: 30 },
    })
    play('King uses hew on Ilse', [10, 7])
    expect([stats('King').legendary, stats('Ilse').hp]).toEqual([0, 19])
    play('next')
    expect(stats('King').legendary).toBe(2)
  })

  test('the dying save on their turn, and three passes make them stable', () => {
    const { play, state } = playing('fifth', ambush)
    play('Ilse takes 30')
    for (const die of [10, 9, 15]) play('next', [die])
    expect(state('Ilse')).toBe('dying')
    play('next', [12])
    expect(state('Ilse')).toBe('unconscious')
  })

  test('exhaustion halves speed and then HP, and what was written returns', () => {
    const { stats, who } = playing('fifth', { Ilse: { hp: 31, exhaustion: 4 } })
    expect(stats('Ilse')).toMatchObject({ speed: 15, maxHp: 15, hp: 15 })
    who('Ilse').sheet.values.exhaustion = 0
    expect(stats('Ilse')).toMatchObject({ speed: 30, maxHp: 31 })
  })

  test('a player’s own total is believed, and is no natural 20', () => {
    const { start } = playing('fifth', ambush)
    const [procedure, answers] = start('Ilse attacks Goblin =23 4')
    const { waitingFor, steps } = replay(procedure, answers)
    expect(waitingFor).toBeUndefined()
    expect(steps.map(({ question }) => question?.dice).filter(Boolean)).toEqual(['d20', '1d6'])
  })
})

test('in fifth edition, what recharges after a rest waits for that rest', () => {
  const traits = `Roar (Recharges after a Short or Long Rest). It roars.
Shift (Recharges after a Long Rest). It shifts.
Glow (1/Day). It glows.`
  const cast = { Tam: { traits }, Wolf: { traits, foe: true } }
  const { table, who, play } = playing('fifth', cast, { fight: false })
  const spent = (name) => Object.keys(who(name).sheet.spent)
  for (const name in cast) who(name).sheet.spent = { Roar: 1, Shift: 1, Glow: 1 }
  scripted(passTime(table, 86_400))
  expect([spent('Tam'), spent('Wolf')]).toEqual([['Roar', 'Shift'], []])
  play('short rest')
  expect(spent('Tam')).toEqual(['Shift'])
  play('long rest')
  expect(spent('Tam')).toEqual([])
})
