import fc from 'fast-check'
import { expect, test } from 'vitest'
import { evaluate } from './evaluate'
import { facesOf } from './expression'
import { oddsOf } from './odds'
import { parseDice } from './parse'

const odds = (text: string) => oddsOf(parseDice(text))

/** Throws every possible run of faces, down to runs too rare to matter. */
function bruteForce(text: string, rarest: number) {
  const expression = parseDice(text)
  const chances = new Map<number, number>()
  const follow = (faces: number[], chance: number) => {
    let thrown = 0
    let wanted: number[] | undefined
    const result = evaluate(expression, (sides) => {
      if (thrown >= faces.length) wanted ??= facesOf(sides)
      return faces[thrown++] ?? 2
    })
    if (!wanted) chances.set(result, (chances.get(result) ?? 0) + chance)
    else if (chance > rarest)
      for (const face of wanted) follow([...faces, face], chance / wanted.length)
  }
  follow([], 1)
  return chances
}

function expectAgreement(text: string, { rarest = 0, digits = 10 } = {}) {
  const expected = bruteForce(text, rarest)
  const { chances } = odds(text)
  for (const result of new Set([...expected.keys(), ...chances.keys()])) {
    expect(chances.get(result) ?? 0, `${text} = ${result}`).toBeCloseTo(
      expected.get(result) ?? 0,
      digits,
    )
  }
}

const group = fc
  .tuple(
    fc.constantFrom('1d6', '2d3', '2d4', '3d3', '2dF'),
    fc.constantFrom('', 'min2', 'max2'),
    fc.constantFrom('', '', 'ro1', 'ro>1'),
    fc.constantFrom('', 'kh1', 'kh2', 'kl2', 'dh1', 'dl1', 'k9', 'd9'),
    fc.constantFrom('', '', 'dl1', 'dh1', 'kh1'),
    fc.constantFrom('', '', 'cs>=2'),
  )
  .map((parts) => parts.join(''))

const shapes = ['#', '#+1d4', '1d3-#', '#*1d2', 'floor(#/2)', '-#', '{#,1d4}kh1', '{#,1d3,2}dl1']

test('odds match brute force', () => {
  fc.assert(
    fc.property(group, fc.constantFrom(...shapes), (dice, shape) =>
      expectAgreement(shape.replace('#', dice)),
    ),
    { numRuns: 150 },
  )
})

test.each(['1d6!', '2d4!', '2d4!!kh1', '1d4!p', '2d4!>=4cs>2', '2d4r1', '2d4r1kl1', '2d4xo'])(
  '%s matches brute force to the depth that it can reach',
  (text) => expectAgreement(text, { rarest: 1e-8, digits: 5 }),
)

test('large pools are computed exactly', () => {
  expect(odds('100d6')).toMatchObject({ mean: expect.closeTo(350, 8), caveat: undefined })
  const fewerThanThreeSixes = (5 / 6) ** 20 + (20 * 5 ** 19) / 6 ** 20 + (190 * 5 ** 18) / 6 ** 20
  expect(odds('20d6kh3').chances.get(18)).toBeCloseTo(1 - fewerThanThreeSixes, 12)
})

test('a figure that is cut off or estimated says so', () => {
  expect(odds('1d6!')).toMatchObject({
    mean: expect.closeTo(4.2, 8),
    caveat: expect.stringMatching('cut off'),
  })
  const vast = odds('999d1000')
  expect(vast.caveat).toMatch('Estimated')
  expect(vast.mean / (999 * 500.5)).toBeCloseTo(1, 2)
})
