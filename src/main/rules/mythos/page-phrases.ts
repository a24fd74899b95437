/** Challenges, checks and Damage as a scenario would print them. */
import { folded } from '@shared/words'
import { roll } from '../core/ask'
import type { HarmRules } from '../core/harm'
import { entryNamed } from '../core/list-text'
import { anyOf, aside, suggesting, whoRolls } from '../core/page-phrase'
import type { PagePhrase } from '../core/page-phrase'
import { present } from '../core/table'
import { hurt } from './character/harm'
import { gainMadness } from './character/madness'
import { isImportant, isInvestigator } from './model/game'
import type { Character, Mythos, Table } from './model/game'
import { tables } from './model/tables'
import { challengeAction, groupStability, groupStatus } from './roll-actions'
import { modifierInWords } from './rolls/offers'

const CR = String.raw`CR:? ?(?<cr>\d{1,2})`

const ROLL = '(?:Challenge|check|roll|test)'

const levels = (): string => anyOf(tables().difficulties.map(({ name }) => name))

const skillsInPlay = (table: Table): string[] => [
  ...new Set([
    ...tables().skills,
    ...present(table).flatMap(({ sheet }) => sheet.skills.map(({ name }) => name)),
  ]),
]

/** A Skill that they lack gives nothing. One with no Skills listed rolls alike at everything. */
function positiveFor({ sheet: { skills } }: Character, name?: string): string | undefined {
  if (!name || skills.length === 0) return undefined
  const skill = entryNamed(skills, name)
  return skill ? modifierInWords(skill) : 'none'
}

const challenge = (
  id: string,
  example: string,
  pattern: (skill: string, level: string) => string,
): PagePhrase<Table> => ({
  id,
  example,
  pattern: (table) => pattern(`(?<skill>${anyOf(skillsInPlay(table))})`, `(?<level>${levels()})`),
  *run(table, { skill, level = '', cr }, selected) {
    const actor = yield* whoRolls(table, selected, isImportant)
    const listed = tables().difficulties.find((each) =>
      cr ? each.cr === Number(cr) : folded(each.name) === folded(level),
    )
    const answers = {
      positive: positiveFor(actor, skill),
      difficulty: listed?.name ?? (cr && 'Tricky'),
      cr: cr && !listed ? Number(cr) : undefined,
    }
    return yield* suggesting(answers, challengeAction.run(table, actor))
  },
})

/** With nobody selected, the whole group checks. */
const check: PagePhrase<Table> = {
  id: 'check',
  example: 'Stability check, Horror 2',
  pattern: () =>
    `(?<name>Stability|Status) (?:check|roll)(?:${aside(String.raw`Horror:? ?(?<horror>\d{1,2})|${CR}`)})?`,
  run(table, { name = '', horror, cr }, selected) {
    const answers = {
      who: selected && isImportant(selected) && selected.role !== 'foe' ? [selected.id] : undefined,
      sight: horror && 'none',
      horror: horror && Number(horror),
      cr: cr && Number(cr),
    }
    return suggesting(answers, (folded(name) === 'status' ? groupStatus : groupStability)(table))
  },
}

const madness: PagePhrase<Table> = {
  id: 'madness',
  example: 'gains 1d4 Madness',
  isEffect: true,
  pattern: () => String.raw`(?:gain|take|suffer)s? (?<amount>[1-9]?d[1-9]\d?|[1-9]\d?) Madness`,
  *run(table, { amount = '' }, selected) {
    const who = yield* whoRolls(table, selected, isInvestigator, 'life')
    const question = { key: 'madness', label: 'Madness', dice: amount, gm: true }
    gainMadness(table, who, Number(amount) || (yield* roll(question)).total)
  },
}

export const pagePhrases = [
  challenge(
    'skill',
    'Research, CR 13',
    (skill, level) => `${skill}(?: ${ROLL})?${aside(`${CR}|${level}`)}`,
  ),
  challenge(
    'difficulty',
    'Hard Occult Challenge',
    (skill, level) => `${level} (?:${skill} ${ROLL}|Challenge)`,
  ),
  challenge(
    'bare-skill',
    'Observation check',
    (skill) => `${skill} ${ROLL}(?!${aside(`CR:? ?\\d+|${levels()}`)})`,
  ),
  challenge('challenge', 'Challenge, CR 13', () => `Challenge${aside(CR)}`),
  check,
  madness,
]

export const harm: HarmRules<Mythos> = {
  take: (table, victim, damage) => suggesting({ damage }, hurt(table, victim)),
}
