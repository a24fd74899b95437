import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { scratchFolder } from '@main/campaign/testing/campaigns'
import { runCommandLine } from './run'

let folder = ''
const inFolder = (name: string) => join(folder, name)

beforeEach(() => {
  folder = scratchFolder()
  vi.stubEnv('BOTHY_BACKUPS', inFolder('backups'))
  return () => {
    vi.unstubAllEnvs()
    vi.restoreAllMocks()
  }
})

/** Runs a command, with its files in the test's folder, and returns what it printed. */
async function bothy(...args: string[]) {
  let printed = ''
  vi.spyOn(console, 'log').mockImplementation((line) => void (printed += `${line}\n`))
  vi.spyOn(process.stdout, 'write').mockImplementation((text, done) => {
    printed += text
    done()
    return true
  })
  await runCommandLine(args.map((arg) => (/\.(bothy|csv|xlsx)$/.test(arg) ? inFolder(arg) : arg)))
  return printed
}

const json = async (...args: string[]) => JSON.parse(await bothy(...args, '--json'))

const expectFailure = (args: string[], cause: string) =>
  expect(bothy(...args)).rejects.toThrow(cause)

test('roll and odds', async () => {
  expect((await json('roll', '2d6+3', '--dice', '3,4')).total).toBe(10)
  expect((await json('roll', '-1d4', '--dice', '3')).total).toBe(-3)
  await expectFailure(['roll', '2d6+fire'], 'position 5')
  await expectFailure(['roll', '2d6', '--dice', '3,9'], 'A d6 cannot show 9')

  const { mean, outcomes } = await json('odds', '2d6+3')
  expect(mean).toBe(10)
  expect(outcomes[5]).toEqual({ total: 10, chance: expect.closeTo(1 / 6, 12) })
  expect(await bothy('odds', '1d6!')).toContain('cut off')
})

test('a campaign is made, played, shown, exported and checked', async () => {
  await bothy('new', 'road.bothy', '--ruleset', 'bind')
  writeFileSync(
    inFolder('troupe.csv'),
    'Name,Race,Strength,Rations\nMarl,human,1,2\nPib,gnome,-2,0\n',
  )
  await json('import', 'road.bothy', 'troupe.csv', '--as', 'party')
  await json('do', 'road.bothy', 'march 7', 'march 7')
  expect((await json('show', 'road.bothy')).party).toMatchObject([
    { name: 'Marl', stats: { hp: 7, ep: 2, rations: 2, load: 4, penalty: 0 } },
    { name: 'Pib', stats: { hp: 4, ep: 4, rations: 0, load: 4, penalty: -1 } },
  ])

  await json('do', 'road.bothy', 'rest', 'rest')
  const { date, party, bestiary } = await json('show', 'road.bothy')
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

  const { log } = await json(
    'do',
    'road.bothy',
    'marl wits vigilance 9',
    '1d20',
    '--dice',
    '4,6,17',
  )
  expect(log).toEqual([expect.stringContaining('Marl totals 10 against TN 9'), 'Rolled 1d20: 17.'])

  const logAs = (format: string) => bothy('export', 'road.bothy', 'log', '--format', format)
  expect(await logAs('md')).toContain('14 miles')
  expect(await logAs('csv')).toContain('7 miles')
  expect(await json('check', 'road.bothy')).toEqual({ ok: true })
})

test('a failure names its cause, and leaves the file as it was', async () => {
  await bothy('new', 'road.bothy', '--ruleset', 'bind', '--sample')
  const before = readFileSync(inFolder('road.bothy'))
  await expectFailure(['do', 'road.bothy', 'march 5', 'dance a jig'], '“dance a jig”')
  const check = ['do', 'road.bothy', 'marl wits vigilance 9', '--dice']
  await expectFailure([...check, '15'], 'These dice show 2 to 12, not 15')
  await expectFailure([...check, '3,9'], 'A d6 cannot show 9')
  await expectFailure(['new', 'road.bothy', '--ruleset', 'bind'], 'already exists')
  await expectFailure(['export', 'road.bothy', 'log', '-o', 'log.xlsx'], '“xlsx” is not a format')
  expect(readFileSync(inFolder('road.bothy')).equals(before)).toBe(true)

  await expectFailure(['new', 'other.bothy', '--ruleset', 'chess'], 'Bothy knows bind')
  expect(existsSync(inFolder('other.bothy'))).toBe(false)
  await expectFailure(['show', 'missing.bothy'], 'There is no file')
  await expectFailure(['show'], 'Usage: bothy show FILE')
  await expectFailure(['show', 'road.bothy', '--colour'], '--colour')
  await expectFailure(['frolic'], 'no “frolic” command')
  writeFileSync(inFolder('road.bothy'), before.subarray(0, 20_000))
  await expectFailure(['check', 'road.bothy'], 'damaged')
})
