import { expect, test } from 'vitest'
import { rulesetFor } from '@main/rules'
import { applyDetails, detailsCell } from './details'

const upgrades = rulesetFor('boothill').upgrades.sheet

function outUntilAfter(rewritten: (cell: string) => string) {
  const creature = { sheet: { outUntil: null } }
  const cell = detailsCell(creature, { sheet: { outUntil: 5 } }, upgrades)
  expect(applyDetails(creature, rewritten(cell), upgrades)).toBe(true)
  return creature.sheet.outUntil
}

test('times in the details of a first-release table were minutes', () => {
  expect(outUntilAfter((cell) => cell)).toBe(5)
  expect(outUntilAfter((cell) => JSON.stringify(JSON.parse(cell).details))).toBe(300)
})
