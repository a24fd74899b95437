import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reusing } from './reusing'

test('the parts of a view that have not changed are the old ones', () => {
  const old = { members: [{ hp: [6, 8] }, { hp: [5, 5] }], name: 'Troupe' }
  const kept = reusing(old, { members: [{ hp: [4, 8] }, { hp: [5, 5] }], name: 'Troupe' })
  expect(kept.members[0]).toEqual({ hp: [4, 8] })
  expect(kept.members[1]).toBe(old.members[1])
  expect(reusing(old, structuredClone(old))).toBe(old)
})

test('whatever the old view was, the result is the fresh one and the old is unharmed', () => {
  const values = [fc.constantFrom(0, 1, null, undefined)]
  const views = fc.anything({ key: fc.constantFrom('a', 'b', '0'), values, maxKeys: 2 })
  fc.assert(
    fc.property(views, views, (old, fresh) => {
      const copy = structuredClone(old)
      expect(reusing(copy, structuredClone(fresh))).toStrictEqual(structuredClone(fresh))
      expect(copy).toStrictEqual(structuredClone(old))
    }),
    { seed: 1, numRuns: 2000 },
  )
})
