import type { Option } from '@shared/actions'
import type { Term } from '@shared/explained'
import { signed } from '@shared/words'
import { choose, pickCharacters, toggles } from '../../core/ask'
import { talentName } from '../../core/conditions/views'
import { areOpposed } from '../../core/fight'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { isDown } from '../character/pools'
import { LOCAL_KNOWLEDGE } from '../character/stories'
import { canSurge, spendSurge, SURGE } from '../character/surge'
import type { Character, Table } from '../model/game'
import { isKnack } from '../model/knacks'
import { isAnimal } from '../model/sheet'
import { isCombatSkill } from '../model/traits'
import type { Pair } from '../model/traits'
import { alone, asBand } from './attempt'
import type { Attempt } from './attempt'
import { askModifier } from './modifier'
import { toolsFor } from './tools'

const COMPANY = [
  { value: 'alone', label: 'Alone' },
  { value: 'each', label: 'Whole troupe', hint: 'One roll. Each adds their own bonus.' },
  {
    value: 'band',
    label: 'Banding',
    hint: 'The best bonus, half the next, a quarter of the third.',
  },
] as const

/** Knacks and tools that might apply, if the Judge agrees that they do. */
function edgesOf(table: Table, who: Character, { attribute, skill }: Pair): Term[] {
  const knacks = who.sheet.talents.flatMap((knack): Term[] => {
    const source = talentName(knack)
    if (isKnack(knack, 'Specialist')) return isCombatSkill(skill) ? [] : [{ source, value: 2 }]
    if (isKnack(knack, 'Chosen Enemy'))
      return [{ source, value: attribute === 'charisma' ? -2 : 1 }]
    return []
  })
  const surge = attribute === 'strength' && canSurge(table, who) ? [SURGE] : []
  const { home } = who.sheet
  const isLocal = home && attribute === 'intelligence' && ['academics', 'survival'].includes(skill)
  const roots = isLocal ? [{ source: `Near ${home.town}`, value: LOCAL_KNOWLEDGE }] : []
  return [...knacks, ...surge, ...roots, ...toolsFor(who.sheet, skill)]
}

function* withEdges(table: Table, who: Character, pair: Pair, extra: Term[]): Procedure<Attempt> {
  const edges = edgesOf(table, who, pair)
  if (edges.length === 0) return alone(table, who, pair, extra)
  const options = edges.map(({ source, value }): Option => ({
    value: source,
    label: `${source} ${signed(value)}`,
  }))
  const chosen = yield* toggles({ key: `edges-${who.id}`, label: who.name, options })
  if (chosen.includes(SURGE.source)) spendSurge(table, who)
  const used = edges.filter(({ source }) => chosen.includes(source))
  const speciality = used.find(({ source }) => source.startsWith('Specialist'))
  const terms = used.map((term) =>
    term.source.startsWith('Specialist') && term !== speciality
      ? { ...term, suppressedBy: 'Specialities do not stack' }
      : term,
  )
  return alone(table, who, pair, [...terms, ...extra])
}

/** Who reads the dice, with what. There is always at least one attempt. */
export function* askAttempts(table: Table, who: Character, pair: Pair): Procedure<Attempt[]> {
  const extra = yield* askModifier(who)
  const friends = present(table).filter(
    (other) => other.id !== who.id && !areOpposed(who, other) && !isDown(other.sheet),
  )
  const company =
    friends.length === 0
      ? 'alone'
      : yield* choose({ key: 'company', label: 'Who', options: COMPANY, fallback: 'alone' })
  const joined = yield* pickCharacters({
    key: 'others',
    label: `With ${who.name}`,
    from: company === 'alone' ? [] : friends,
    fallback: friends.filter(({ sheet }) => isAnimal(sheet) === isAnimal(who.sheet)),
  })
  const attempts: Attempt[] = []
  for (const member of [who, ...joined]) {
    const isHelper = company === 'band' && member !== who
    const own = isHelper ? yield* nested(member.id, askModifier(member)) : extra
    attempts.push(yield* withEdges(table, member, pair, own))
  }
  return company === 'band' ? [asBand(attempts)] : attempts
}
