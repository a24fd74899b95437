import { expect, test } from 'vitest'
import { z } from 'zod'
import { collection } from '@main/rules/core/records'
import { formatOf } from './format'

const coins = collection({
  kind: 'coin',
  noun: 'coin',
  schema: z.object({ id: z.string(), pence: z.int(), isGold: z.boolean().default(false) }),
  upgrades: [({ id, shillings }) => ({ id, pence: shillings * 12 })],
})

const purses = collection({
  kind: 'purse',
  noun: 'purse',
  schema: z.object({ id: z.string(), name: z.string(), lining: z.object({ of: z.string() }) }),
  fieldUpgrades: { lining: [(of) => ({ of })] },
  upgrades: [
    ({ shillings, ...rest }, { owner, add }) => (add('coin', { id: owner.id, shillings }), rest),
    ({ label, ...rest }) => ({ ...rest, name: label }),
  ],
})

const format = formatOf([coins, purses], { entries: [], calls: [] })

const upgraded = (from, record: unknown) =>
  format
    .upgraderFrom(from, [])
    .record({ kind: 'purse', id: 'p', data: JSON.stringify(record) })
    .map(({ data }) => JSON.parse(data))

test('each chain of upgrades has its own version', () => {
  expect(format.versions).toMatchObject({ coin: 2, purse: 3, 'purse.lining': 2 })
})

test('a record passes through what is due, and so does what is split off it', () => {
  const purse = { id: 'p', name: 'Marl’s', lining: { of: 'silk' } }
  expect(upgraded({ coin: 2 }, { id: 'p', label: 'Marl’s', lining: 'silk', shillings: 2 })).toEqual(
    [purse, { id: 'p', pence: 24, isGold: false }],
  )
  expect(upgraded({ purse: 2 }, { id: 'p', label: 'Marl’s', lining: 'silk' })).toEqual([purse])
})

test('one that is garbled stays as it is', () => {
  const stored = { kind: 'purse', id: 'p', data: '{"id":' }
  expect(format.upgraderFrom({}, []).record(stored)).toEqual([stored])
})
