import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '@shared/refusal'
import { randomTableSchema } from '@shared/road/random-tables'
import { memoryBundle } from './core/bundle'
import { InputFile } from './core/format'
import { AVIF, GIF, png, twoRooms } from './maps/testing'
import { withoutMetadata } from './pictures/metadata'
import { recognise } from './recognise'
import { readRandomTable, signsOfRolls } from './tables/random-table'

const SOUND = [
  'Finds (2d6)\n2 or less A tube that\nhums.\n3,4 Eels\n5-11\n\nFog\n12+ Gold\n\nMore (d2)\n1 A\n2 B',
  'd4,Result,d4,Result\n1,"A, a",3,C\n2,B,4,D\n\nd6,Quirk\n1-Feb,Bald\n3-6,Tall',
  'Weight;Result\n2;A\n3;B',
  '# Finds\n\n| **d66** | Find |\n|---|---|\n| 11-36 | [[Tam\\|him]] |\n| 41-66 | `dice: 1d4` |',
  '[{"roll": [1, 3], "text": "A"}, {"roll": 4, "text": "B"}]',
  '{"formula": "1d5", "results": [{"text": "<p>[[1d4]] @UUID[a]{b}</p>", "range": [1, 4], "weight": 2}]}',
  '{"static": {"weekdays": [{"name": "A"}], "months": [{"name": "B", "length": 9, "interval": 1}], "leapDays": [{"timespan": 0, "interval": [{"interval": 4}]}], "moons": [{"cycle": 5}]}, "current": {"year": 3, "day": 2}, "events": [{"name": "C", "date": {"year": [1, null], "month": 0, "day": 2}}]}',
  '{"calendar": {"currentDate": {"year": 3, "day": 2}, "year": {"yearZero": 1}, "leapYear": {"rule": "custom", "customMod": 4}, "months": [{"name": "A", "numberOfDays": 9, "numberOfLeapYearDays": 10}], "moons": [{"cycleLength": 5, "firstNewMoon": {"yearReset": "x-years", "yearX": 2}}]}}',
  JSON.stringify({ ...twoRooms(10), image: '' }),
  ...[png(3, 2), GIF, AVIF].map((bytes) => bytes.toString('latin1')),
]

const PIECES = [
  ...'0 1 6 00 999999 - + , ; | " [ ] { } d6 d% dF null * \\ < or to'.split(' '),
  ' ',
  '\n',
  '\t',
  '\0',
  '\xff',
]

const edit = fc.tuple(
  fc.nat(1000),
  fc.nat(4),
  fc.constantFrom('', ...PIECES),
  fc.constantFrom(1, 1, 1, 3, 200),
)

async function read(text: string, as) {
  const bytes = Buffer.from(text, 'latin1')
  const bundle = memoryBundle(new Map([['a', bytes]]), '/')
  const contents = await recognise(new InputFile('a', bytes, bundle, as))
  for (const content of contents) {
    if (content.kind === 'map' && content.map.picture)
      withoutMetadata(bytes, content.map.picture.type)
    if (content.kind !== 'sheet') continue
    signsOfRolls(content.sheet)
    const { dice, rows, warnings } = readRandomTable(content.sheet)
    expect(randomTableSchema.safeParse({ id: '', name: 'T', dice, rows }).error).toBeUndefined()
    expect(warnings.join()).not.toMatch(/undefined|NaN|Infinity/)
  }
  return contents
}

test('each sound file is read', async () => {
  for (const text of SOUND) expect(await read(text, undefined), text).not.toEqual([])
})

test('whatever is done to a file, it is read into something sound or refused in words', async () => {
  const numRuns = Number(process.env.FUZZ_RUNS ?? 1000)
  let readable = 0
  const spoilt = fc.asyncProperty(
    fc.constantFrom(...SOUND),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    fc.constantFrom(undefined, 'table'),
    async (sound, edits, as) => {
      const text = edits.reduce((before, [place, cut, piece, times]) => {
        const at = place % (before.length + 1)
        return before.slice(0, at) + piece.repeat(times) + before.slice(at + cut)
      }, sound)
      try {
        await read(text, as)
        readable++
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        expect(error.message).not.toMatch(/undefined|NaN|\[object |expected \w+, received/)
      }
    },
  )
  await fc.assert(spoilt, { numRuns })
  expect(readable).toBeGreaterThan(numRuns / 5)
})
