import { expect, test } from 'vitest'
import { addEffect } from '../../core/conditions/lasting'
import { sheetSchema } from '../model/sheet'
import { drOf, layersOf } from './armour'

test.each([
  [3, -2, 1],
  [3, -9, 0],
  [undefined, -2, 0],
])('hide %s under a condition of %i DR stops %i', (hide, dr, stopped) => {
  const sheet = sheetSchema.parse({ abilities: { ...(hide && { hide }) } })
  addEffect(sheet, { name: 'Corroded', changes: { dr } })
  expect(drOf(layersOf(sheet))).toBe(stopped)
})
