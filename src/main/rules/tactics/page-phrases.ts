/** Rolls and damage as the rules print them: "roll INT-3". */
import { folded, readNumber } from '@shared/words'
import type { HarmRules } from '../core/harm'
import { anyOf, suggesting, whoRolls } from '../core/page-phrase'
import type { PagePhrase } from '../core/page-phrase'
import { present } from '../core/table'
import type { Table, Tactics } from './model/game'
import { SKILLS } from './model/gear'
import { hurt, skillRoll } from './turns/incidents'

const MODIFIER = String.raw`(?: at)? ?(?<modifier>[+−–-] ?\d{1,2})`

const traitsInPlay = (table: Table): string[] => [
  ...new Set([
    'AGI',
    'INT',
    ...SKILLS,
    ...present(table).flatMap(({ sheet }) => Object.keys(sheet.skills)),
  ]),
]

const test = (
  id: string,
  example: string,
  pattern: (trait: string) => string,
): PagePhrase<Table> => ({
  id,
  example,
  pattern: (table) => pattern(`(?<trait>${anyOf([...traitsInPlay(table), 'DX'])})`),
  *run(table, { trait = '', modifier = '0' }, selected) {
    const answers = {
      trait: traitsInPlay(table).find((each) => folded(each) === folded(trait)) ?? 'AGI',
      modifier: readNumber(modifier),
    }
    return yield* suggesting(answers, skillRoll.run(table, yield* whoRolls(table, selected)))
  },
})

export const pagePhrases = [
  test(
    'roll',
    'roll INT-3',
    (trait) => String.raw`rolls? (?:against |vs\.? )?${trait}(?:${MODIFIER})?`,
  ),
  test(
    'check',
    'AGI-2 roll',
    (trait) => `(?<!(?:the|their) )${trait}(?:${MODIFIER})? (?:roll|check)`,
  ),
]

export const harm: HarmRules<Tactics> = {
  take: (table, victim, damage) => suggesting({ damage }, hurt.run(table, victim)),
}
