import { expect, test } from 'vitest'
import { total } from '@shared/explained'
import { TestTable } from '../testing'
import { alone, asBand } from './attempt'

test('a Supporter adds 1 to a band, and nothing alone', () => {
  const { table } = new TestTable({
    wat: { strength: 3 },
    orla: { strength: 2, knacks: 'Supporter' },
  })
  const [wat, orla] = ['wat', 'orla'].map((id) =>
    alone(table, table.character(id), { attribute: 'strength', skill: 'crafts' }),
  )
  expect([total(asBand([wat, orla]).terms), total(asBand([orla]).terms)]).toEqual([5, 2])
})
