/** Important actors each roll. The highest total wins, if it also exceeds any CR. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { listed, numeral } from '@shared/words'
import { askNumber, confirm, pickCharacters, rollTogether } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { working } from '../../core/working'
import { canAct, isImportant } from '../model/game'
import type { Character, Table } from '../model/game'
import { askCircumstances, askModifiers, darknessAt } from './modifiers'
import { askOutcome, askTask, moderatorsCr, stakesInWords } from './negotiation'
import { outcomeOf, rollOf } from './roll'
import { agreeOrShow } from './showing'
import type { Roller, Showing } from './showing'

interface Victory {
  winner: Character
  degree: number
}

/** The Stakes are those of the first roller. */
interface Rivalry {
  win: string
  lose: string
  cr?: Term[]
  rollers: Roller[]
}

/** The Skills that bear on a rival's roll, where that is known. */
type SkillsOf = (rival: Character) => string[]

function* askRollers(
  table: Table,
  rivals: Character[],
  skillsOf?: SkillsOf,
  circumstances?: string[],
): Procedure<Roller[]> {
  const extras = yield* askCircumstances(
    table,
    circumstances ?? rivals.flatMap((each) => darknessAt(table, each)),
  )
  const rollers: Roller[] = []
  for (const actor of rivals) {
    const situation = { skills: skillsOf?.(actor), extras }
    const terms = yield* askModifiers(actor, situation, { inGroup: true, tucked: !!skillsOf })
    rollers.push({ actor, terms })
  }
  return rollers
}

function* rollOff(
  table: Table,
  heading: string,
  { cr, rollers, ...stakes }: Rivalry,
): Procedure<{ text: string; victory?: Victory }> {
  const rolls = yield* rollTogether(
    rollers.map(({ actor, terms }) => ({ ...rollOf(actor, terms, cr), row: actor.name })),
  )
  const ranked = rollers
    .map((roller, place) => ({ ...roller, total: 0, natural: 0, ...rolls[place] }))
    .sort((one, other) => other.total - one.total)

  const [first, second] = ranked
  if (!first || !second) return { text: '' }
  const allFail = cr !== undefined && first.total <= total(cr)
  const { degree, isSuccess } = outcomeOf(first.total, second.total)
  const victory = isSuccess && !allFail ? { winner: first.actor, degree } : undefined
  const totals = listed(ranked.map((each) => `${each.actor.name} makes ${numeral(each.total)}`))
  const noWinner = allFail ? 'Nobody succeeds' : 'A stalemate, open to new Stakes'
  const result = victory ? `${first.actor.name} wins, by degree ${degree}` : noWinner
  const text = `${totals}${cr ? ` against CR ${numeral(total(cr))}` : ''}. ${result}`
  const who = rollers.map(({ actor }) => actor)
  const outcome = victory || allFail ? stakesInWords(stakes, victory?.winner === who[0]) : ''
  table.log({
    kind: 'roll',
    audience: 'everyone',
    text: `${heading}: ${text}.${outcome}`,
    detail: ranked
      .map(({ actor, natural, terms }) => `${actor.name}: ${working(natural, terms)}.`)
      .join(' '),
    who,
  })
  return { text, victory }
}

/** Rivals need no CR, but the winner must beat any that is given. */
function* askOptionalCr(): Procedure<Term[] | undefined> {
  const label = 'A CR to beat as well, or 0'
  const cr = yield* askNumber({ key: 'cr', label, min: 0, max: 99, fallback: 0, tucked: true })
  return cr > 0 ? [moderatorsCr(cr)] : undefined
}

function* askRivalsCr(): Procedure<Term[] | undefined> {
  const typed = yield* askOptionalCr()
  if (typed) return typed
  const isRated = yield* confirm({ key: 'rated', label: 'Against a CR as well', fallback: false })
  return isRated ? [yield* askTask()] : undefined
}

/** A fight or a chase, whose Stakes go without saying. */
export function* headToHead(
  table: Table,
  rivals: Character[],
  {
    heading,
    skillsOf,
    circumstances,
  }: { heading: string; skillsOf: SkillsOf; circumstances?: string[] },
): Procedure<Victory | undefined> {
  const cr = yield* askOptionalCr()
  const rollers = yield* askRollers(table, rivals, skillsOf, circumstances)
  return (yield* rollOff(table, heading, { win: '', lose: '', cr, rollers })).victory
}

function* negotiate(table: Table, pair: [Character, Character]): Procedure<Rivalry> {
  const others = present(table).filter(
    (someone) => isImportant(someone) && canAct(someone) && !pair.includes(someone),
  )
  const label = 'Also contesting'
  const joining = yield* pickCharacters({ key: 'others', label, from: others, tucked: true })
  return {
    cr: yield* askRivalsCr(),
    win: yield* askOutcome('win', false),
    lose: yield* askOutcome('lose', false),
    rollers: yield* askRollers(table, [...pair, ...joining]),
  }
}

export function* rivalry(table: Table, pair: [Character, Character], showing: Showing): Procedure {
  const agreed = yield* agreeOrShow(table, showing, negotiate(table, pair))
  if (!agreed) return
  const { text, victory } = yield* rollOff(table, showing.heading, agreed)
  agreed.settle({ text, isSuccess: victory?.winner === pair[0] })
}
