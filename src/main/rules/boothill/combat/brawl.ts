/** What every move of a brawl shares: its round, its 2d10 and its damage. */
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, numeral, signed } from '@shared/words'
import { objection, roll } from '../../core/ask'
import { thrownBy } from '../../core/character'
import { changesTo } from '../../core/common-sheet'
import { areWalledApart } from '../../core/movement'
import type { Band, Procedure } from '../../core/procedure'
import { working } from '../../core/working'
import { stb } from '../character/strength'
import { takeBruises } from '../character/wounds'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import type { Blow } from '../model/tables'
import { holdOn } from './holds'
import { stepUp } from './movement'

export const BLOWS_A_TURN = 2
const PRONE = -2

export function whyNotBrawl(table: Table, person: Character): string | undefined {
  if (turnOf(table, person).blows < BLOWS_A_TURN) return undefined
  return `${person.name} has had both brawl rounds. Start the next turn.`
}

function* comeToGrips(table: Table, person: Character, foe: Character): Procedure {
  const spaces = Math.round(table.board?.range(person.id, foe.id) ?? 0)
  const isFar = spaces > (table.board?.unitsPerCell ?? 1)
  if (!isFar && !areWalledApart(table.board, person.id, foe.id)) return
  if (yield* stepUp(table, person, foe)) return
  const where = isFar ? `${spaces} spaces away` : 'behind a wall'
  yield* objection(table, 'not-adjacent', `${foe.name} is ${where}.`)
}

/** Uses up one of a brawler's two rounds. */
export function* takeRound(table: Table, person: Character, foe?: Character): Procedure {
  const whyNot = whyNotBrawl(table, person)
  if (whyNot) yield* objection(table, 'cannot-brawl', whyNot)
  if (foe) yield* comeToGrips(table, person, foe)
  turnOf(table, person).blows += 1
  if (table.fight) Object.assign(table.fight.turns, { phase: 'brawling', hasBlows: true })
}

export interface Swing {
  total: number
  /** Its working, for the log. */
  detail: string
}

export function* rollToBrawl(
  table: Table,
  person: Character,
  { label, terms: own = [], bands }: { label: string; terms?: Term[]; bands: Band[] },
): Procedure<Swing> {
  const figure = turnOf(table, person)
  const hold = holdOn(table, person)
  const terms = nonZero([
    ...own,
    { source: 'The last blow', value: figure.nextRoll },
    { source: capitalised(hold?.name ?? ''), value: hold?.foeNext ?? 0 },
    { source: 'Prone', value: figure.isProne ? PRONE : 0 },
    ...changesTo(person.sheet, 'brawl'),
  ])
  const question = { key: 'brawl', label, dice: '2d10', terms, bands, ...thrownBy(person) }
  const { total: made, natural } = yield* roll(question)
  figure.nextRoll = 0
  return { total: made, detail: `${numeral(made)}: ${working(natural, terms)}.` }
}

/** Ten rows would not fit under the dice box, so the odds are of what matters most. */
export const bandsOf = (rows: Blow[]): Band[] =>
  rows.map(({ upTo, damage, taken, holds }): Band => {
    if (holds) return { upTo, label: 'Hold', tone: 'arcane' }
    if (damage > 0) return { upTo, label: 'Hit', tone: 'good' }
    return taken > 0 ? { upTo, label: 'Hurt', tone: 'bad' } : { upTo, label: 'Miss', tone: 'faint' }
  })

export function tell(
  table: Table,
  attacker: Character,
  foe: Character,
  text: string,
  swing: Swing,
): void {
  table.log({
    kind: 'fight',
    audience: 'everyone',
    text,
    detail: swing.detail,
    who: [attacker, foe],
  })
}

export function land(
  table: Table,
  attacker: Character,
  foe: Character,
  { name, damage }: { name: string; damage: Term[] },
  swing: Swing,
): void {
  const terms = nonZero([...damage, { source: 'STB', value: stb(attacker.sheet) }])
  const points = total(terms)
  takeBruises(table, foe, points, {
    by: attacker,
    news: `${attacker.name}’s ${name} does ${points} damage to ${foe.name}`,
    reason: `${capitalised(name)} from ${attacker.name}`,
    detail: `${swing.detail} Damage: ${terms.map(({ source, value }) => `${source} ${value}`).join(', ')}.`,
  })
}

export const opening = ({ foeNext }: Blow, foe: Character): string =>
  foeNext > 0 ? `, which gives ${foe.name} ${signed(foeNext)}` : ''
