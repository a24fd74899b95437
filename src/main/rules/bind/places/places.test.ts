import { describe, expect, test } from 'vitest'
import { cellKey } from '@shared/geometry/grid'
import { isOnMap } from '@shared/road/hexes'
import { seeded } from '../../core/dice/random'
import { play, rolling } from '../../core/play'
import { scripted } from '../../core/testing/script'
import { TestTable } from '../testing'
import { pairsOfThree } from './dice'
import { rollBailey } from './humans'
import { cellOf, hexesApart, MAP, neighboursOf, POINTS } from './pentagram'
import { rollElves } from './peoples'
import { makeRegion } from './region'
import { riversAt, riversFrom } from './waters'

describe('a region', () => {
  test('the worked examples', () => {
    expect(pairsOfThree([2, 4, 3])).toEqual([5, 6, 7])
    expect([neighboursOf(1), neighboursOf(6)]).toEqual([
      [2, 5, 6, 7],
      [1, 5, 7, 10],
    ])
    expect(scripted(rollBailey(), ['2+3+1']).notes).toMatch(/100 people.*moat.*spikes.*bells/s)
    expect(scripted(rollElves(false), ['1+1+3']).name).toBe('Pityando')
  })

  test('neighbours are 10, 15 or 25 miles apart, to within a hex', () => {
    for (const point of POINTS) {
      for (const other of neighboursOf(point)) {
        const miles = [10, 15, 25][Number(point <= 5) + Number(other <= 5)]
        expect(
          Math.abs(hexesApart(cellOf(point), cellOf(other)) - miles / MAP.milesAHex),
        ).toBeLessThanOrEqual(1)
      }
    }
  })

  test('rivers run down from a mountain, and join', () => {
    expect(riversFrom([1])).toEqual([
      [1, 2, 8],
      [1, 5, 10],
      [1, 6, 10],
      [1, 7, 8],
    ])
    expect([1, 2, 8].map((point) => riversAt(riversFrom([1]), point))).toEqual([0, 1, 2])
  })

  test('every place has a hex and a name of its own, and every way is unbroken', () => {
    for (let seed = 1; seed <= 12; seed++) {
      const { places, roads, rivers, summary } = play(
        makeRegion(['Gnoll Camp']),
        rolling(seeded(seed)),
      )
      expect(new Set(places.map(({ cell }) => cellKey(cell))).size).toBe(places.length)
      expect(new Set(['Gnoll Camp', ...places.map(({ name }) => name)]).size).toBe(
        places.length + 1,
      )
      expect(places.every(({ cell }) => isOnMap(MAP, cell))).toBe(true)
      expect(JSON.stringify([summary, places.map(({ name, notes }) => name + notes)])).not.toMatch(
        /undefined|[{}]/,
      )
      const steps = [...roads, ...rivers].flatMap((way) =>
        way.slice(1).map((cell, at) => hexesApart(way[at], cell)),
      )
      expect(steps.filter((step) => step !== 1)).toEqual([])
    }
  })
})

describe('a lost city', () => {
  const city = () =>
    new TestTable({ a: {}, foe: { role: 'foe' } }).do('lost-city', ['4+3+3', '1+1+2+6', 2, 7])
  const roused = (scene) => scene.log.match(/(?<=Roused in Lost City: ).*(?=\.)/g)

  test('failures bring its dwellers, lowest first, then the servants and the fiend', () => {
    const scene = city().do('creep', [5], { cover: ['Indoors'] })
    for (let tries = 0; tries < 4; tries++) scene.do('creep', [7])
    expect(roused(scene)).toEqual([
      '10 raknids',
      '6 griffins',
      '15 servants of the fiend',
      'the fiend',
    ])
  })

  test('a fight brings the next every 1D6 rounds', () => {
    const scene = city().fight().do('next-round', [2])
    expect([roused(scene), roused(scene.do('next-round'))]).toEqual([null, ['10 raknids']])
  })

  test('a number gives its first prize, then its second, and then nothing', () => {
    const scene = city().do('survey-city')
    scene
      .do('search-city', [11, 1, 6, 10])
      .do('search-city', [11, 1, 6, 8])
      .do('search-city', [11, 1, 6])
    expect(scene.ground).toMatchObject({ coins: { gp: 8 }, gear: [{ name: 'Blood Candle' }] })
    expect([roused(scene), scene.table.now]).toEqual([['6 griffins'], 3 * 21_600])
  })
})
