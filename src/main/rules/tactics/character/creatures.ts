import { z } from 'zod'
import data from '@resources/tactics/creatures.json'
import { total } from '@shared/explained'
import { refuse } from '@shared/refusal'
import { lazy } from '../../core/catalogue'
import { evaluate } from '../../core/dice/evaluate'
import { parsed } from '../../core/dice/parse'
import { outfitted } from '../../core/items/outfit'
import { changeCount, RATION } from '../../core/items/supplies'
import { entryNamed } from '../../core/list-text'
import { STARTING_RATIONS } from '../../core/starting-rations'
import { sheetSchema } from '../model/game'
import type { Character, Table, Sheet } from '../model/game'
import { armourTerms, inHand, levelTerms, maxHp, outfitting, spellsOf } from './numbers'

const entries = z.array(
  z.object({
    name: z.string(),
    icon: z.string(),
    kind: z.string(),
    gear: z.string().default(''),
    sheet: sheetSchema,
  }),
)

export const creatures = lazy(() => ({
  templates: outfitted(outfitting, entries.parse(data.templates)),
  foes: outfitted(outfitting, entries.parse(data.foes)),
}))

export function recruit(table: Table, template: string, name: string): Character {
  const found =
    entryNamed(creatures().templates, template) ?? refuse(`There is no ${template} template.`)
  const sheet = structuredClone(found.sheet)
  changeCount(table, sheet, RATION, STARTING_RATIONS)
  return table.add({ ...found, name, role: 'player', drawnFrom: found.name, sheet })
}

const meanOf = (dice: string): number => evaluate(parsed(dice), (sides) => (Number(sides) + 1) / 2)

/** A rough guide of our own: staying power times hitting power, scaled so that a thug is 2. */
export function threatOf(table: Table, sheet: Sheet): number {
  const punch = (skill: string, damage: number): number =>
    Math.max(1, total(levelTerms(sheet, skill)) - 6) * damage
  const weapon = inHand(sheet)
  const best = Math.max(
    punch(weapon.skill, meanOf(weapon.damage) * (weapon.ranged?.auto ? 2 : 1)),
    ...spellsOf(table, sheet).map(({ dice, turns }) => punch('Magery', meanOf(dice) / (turns + 1))),
  )
  const staying = maxHp(sheet) * (1 + total(armourTerms(sheet)) / 5)
  return Math.max(1, Math.round((staying * best) / 450))
}
