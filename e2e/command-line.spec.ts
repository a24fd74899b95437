import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'

function json(gm: Gm, ...args: string[]) {
  const { status, stdout, stderr } = gm.cli(...args, '--json')
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  return JSON.parse(stdout)
}

function expectFailure(gm: Gm, args: string[], cause: string | RegExp) {
  const { status, stdout, stderr } = gm.cli(...args)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr).toMatch(cause)
  expect(stderr.trimEnd().split('\n')).toHaveLength(1)
}

test('roll and odds', ({ gm }) => {
  expect(json(gm, 'roll', '2d6+3', '--dice', '3,4').total).toBe(10)
  expect(json(gm, 'roll', '-1d4', '--dice', '3').total).toBe(-3)
  expectFailure(gm, ['roll', '2d6+fire'], 'position 5')
  expectFailure(gm, ['roll', '2d6', '--dice', '3,9'], 'A d6 cannot show 9')

  const { mean, outcomes } = json(gm, 'odds', '2d6+3')
  expect(mean).toBe(10)
  expect(outcomes[5]).toEqual({ total: 10, chance: expect.closeTo(1 / 6, 12) })
  expect(gm.cli('odds', '1d6!').stdout).toContain('cut off')
})

test('a campaign is made, played, shown, exported and checked', ({ gm }) => {
  gm.cli('new', 'road.bothy', '--ruleset', 'bind')
  writeFileSync(
    gm.path('troupe.csv'),
    'Name,Race,Strength,Rations\nMarl,human,1,2\nPib,gnome,-2,0\n',
  )
  json(gm, 'import', 'road.bothy', 'troupe.csv', '--as', 'party')
  json(gm, 'do', 'road.bothy', 'march 7', 'march 7')
  expect(json(gm, 'show', 'road.bothy').party).toMatchObject([
    { name: 'Marl', stats: { hp: 7, ep: 2, rations: 2, load: 4, penalty: 0 } },
    { name: 'Pib', stats: { hp: 4, ep: 4, rations: 0, load: 4, penalty: -1 } },
  ])

  json(gm, 'do', 'road.bothy', 'rest', 'rest')
  const { date, party, bestiary } = json(gm, 'show', 'road.bothy')
  expect(date).toMatchObject({ month: 'Yonders', day: 2 })
  expect(party).toMatchObject([
    { stats: { hp: 7, ep: 0, rations: 1 } },
    { stats: { hp: 3, ep: 2 } },
  ])
  expect(bestiary.find(({ name }) => name === 'Goblin').stats).toMatchObject({
    att: 11,
    damage: '1D6',
    cr: 2,
  })

  const { log } = json(gm, 'do', 'road.bothy', 'marl wits vigilance 9', '1d20', '--dice', '4,6,17')
  expect(log).toEqual([expect.stringContaining('Marl totals 10 against TN 9'), 'Rolled 1d20: 17.'])

  const logAs = (format: string) => gm.cli('export', 'road.bothy', 'log', '--format', format).stdout
  expect(logAs('md')).toContain('14 miles')
  expect(logAs('csv')).toContain('7 miles')
  expect(json(gm, 'check', 'road.bothy')).toEqual({ ok: true })
})

test('a failure is one line, and leaves the file as it was', ({ gm }) => {
  gm.cli('new', 'road.bothy', '--ruleset', 'bind', '--sample')
  const before = readFileSync(gm.path('road.bothy'))
  expectFailure(gm, ['do', 'road.bothy', 'march 5', 'dance a jig'], '“dance a jig”')
  const check = ['do', 'road.bothy', 'marl wits vigilance 9', '--dice']
  expectFailure(gm, [...check, '15'], 'These dice show 2 to 12, not 15')
  expectFailure(gm, [...check, '3,9'], 'A d6 cannot show 9')
  expectFailure(gm, ['new', 'road.bothy', '--ruleset', 'bind'], 'already exists')
  expectFailure(gm, ['export', 'road.bothy', 'log', '-o', 'log.xlsx'], '“xlsx” is not a format')
  expect(readFileSync(gm.path('road.bothy')).equals(before)).toBe(true)

  expectFailure(gm, ['new', 'other.bothy', '--ruleset', 'chess'], 'Bothy knows bind')
  expect(existsSync(gm.path('other.bothy'))).toBe(false)
  expectFailure(gm, ['show', 'missing.bothy'], 'There is no file')
  expectFailure(gm, ['show'], 'Usage: bothy show FILE')
  expectFailure(gm, ['show', 'road.bothy', '--colour'], '--colour')
  expectFailure(gm, ['frolic'], 'no “frolic” command')
  writeFileSync(gm.path('road.bothy'), before.subarray(0, 20_000))
  expectFailure(gm, ['check', 'road.bothy'], 'damaged')
})
