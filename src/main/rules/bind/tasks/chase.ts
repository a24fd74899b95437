/** A retreat or a pursuit: one roll for the whole troupe in each Area. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { refuse } from '@shared/refusal'
import { numeral } from '@shared/words'
import { askText, choose, pickCharacters, roll, title } from '../../core/ask'
import { drawIn } from '../../core/draw-in'
import { isDown } from '../../core/incapacity'
import type { Band, Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { pairTerms } from '../character/bonus'
import { isFriend, record, tell, watchPenalty } from '../character/narrate'
import { BASE_TN, RUNNING } from '../character/numbers'
import { gainEp } from '../character/pools'
import { askPair } from '../checks/pairs'
import { flow } from '../combat/flow'
import { chafing } from '../health/boils'
import { turnOf } from '../model/game'
import type { Character, Chase, Table, TableAction } from '../model/game'
import { DEFAULT_TN, outcomeOf, TONES, working } from '../model/outcome'
import type { Pair } from '../model/traits'
import { namesOf, oneOrNobody } from '../prompts/people'
import { isStanding } from '../turns/action-points'
import { isPackAnimal } from '../turns/order'
import { askTn } from './new-task'

const DECISIVE = 3

const DIRECTIONS = [
  { value: 'flee', label: 'The troupe flees' },
  { value: 'pursue', label: 'The troupe gives chase' },
] as const

function* begin(table: Table): Procedure<Chase> {
  const standing = present(table).filter((who) => isStanding(table, who))
  const friends = standing.filter(isFriend)
  const pace = (who: Character): number => total(pairTerms(table, who, RUNNING))
  const rivals = standing.filter((who) => !isFriend(who)).sort((a, b) => pace(b) - pace(a))
  const direction = yield* choose({
    key: 'direction',
    label: '',
    options: DIRECTIONS,
    fallback: 'flee',
  })
  const fallback = friends.filter((who) => !isPackAnimal(who))
  const runners = yield* pickCharacters({
    key: 'runners',
    label: 'Running',
    from: friends,
    fallback,
  })
  if (runners.length === 0) refuse('A chase needs someone to run.')
  const rival = yield* oneOrNobody({
    key: 'rival',
    label: 'Against',
    from: rivals,
    fallback: rivals[0],
    nobody: 'A TN that I set',
  })
  const runnerIds = runners.map(({ id }) => id)
  return {
    isFleeing: direction === 'flee',
    runnerIds,
    rivalId: rival?.id ?? null,
    ...RUNNING,
    tn: DEFAULT_TN,
    areas: [],
    owed: 0,
  }
}

const bandsFor = ({ isFleeing }: Chase, tn: number): Band[] => [
  { label: isFleeing ? 'Caught' : 'Lost them', tone: 'bad', upTo: tn - DECISIVE },
  { label: 'Runs on', tone: 'warn', upTo: tn + DECISIVE - 1 },
  { label: isFleeing ? 'Escapes' : 'Catches them', tone: 'good' },
]

function fate({ isFleeing }: Chase, margin: number): string {
  if (margin >= DECISIVE) return isFleeing ? 'escapes' : 'catches them'
  if (margin <= -DECISIVE) return isFleeing ? 'is caught' : 'loses them'
  if (margin === 0) return 'runs on, with nothing changed'
  return margin > 0 ? 'runs on, and picks the next Area' : 'runs on, outpaced'
}

type Leg = Pair & { area: string; natural: number; tn: number }

/** Returns their Margin. */
function runThrough(table: Table, chase: Chase, who: Character, leg: Leg): number {
  const { area, natural, tn } = leg
  const terms = pairTerms(table, who, leg)
  const margin = natural + total(terms) - tn
  table.log({
    kind: 'roll',
    audience: 'everyone',
    text: `${area}: ${who.name} totals ${numeral(margin + tn)} and ${fate(chase, margin)}.`,
    who: [who],
    detail: working(natural, terms, tn),
    tone: TONES[outcomeOf(margin)],
  })
  return margin
}

/** The effort tells only once they have stopped. */
function catchBreath(table: Table, { owed }: Chase, ids: (string | null)[]): void {
  for (const who of ids.flatMap((id) => (id && table.find(id)) || [])) {
    if (owed === 0 || who.sheet.isDead) continue
    const penaltyChange = watchPenalty(table, who)
    const ep = owed + chafing(who.sheet)
    gainEp(who.sheet, ep)
    record(table, 'character', who, `${who.name} takes ${ep} EP for the run.${penaltyChange()}`)
  }
}

function* comeToBlows(table: Table, rival: Character, met: Character[]): Procedure {
  if (met.length === 0) return
  yield* drawIn(table, flow, [rival, ...met])
  tell(table, [rival, ...met], `${rival.name} closes with ${namesOf(met)}.`)
}

function stop(table: Table, chase: Chase, ids: string[]): void {
  chase.runnerIds = chase.runnerIds.filter((id) => !ids.includes(id))
  catchBreath(table, chase, chase.runnerIds.length > 0 ? ids : [...ids, chase.rivalId])
}

function* runLeg(table: Table, chase: Chase): Procedure {
  const stillUp = (ids: string[]): Character[] =>
    ids.flatMap((id) => table.find(id) ?? []).filter((who) => !isDown(table, who))
  const runners = stillUp(chase.runnerIds)
  const [rival] = stillUp(chase.rivalId ? [chase.rivalId] : [])
  const [first] = runners
  if (!first) return stop(table, chase, chase.runnerIds)
  const fallback = `Area ${chase.areas.length + 1}`
  const area = yield* askText({
    key: 'area',
    label: 'Through',
    placeholder: 'The dark forest',
    fallback,
  })
  const pair = yield* askPair(table, {
    row: 'Both sides use',
    fallback: chase,
    tucked: chase.areas.length === 0,
  })
  const against: Term[] = rival
    ? [BASE_TN, ...pairTerms(table, rival, pair)]
    : yield* askTn(chase.tn)
  const tn = total(against)
  const { natural } = yield* roll({
    key: 'chase',
    label: `For all (${first.name}’s odds)`,
    dice: '2D6',
    terms: pairTerms(table, first, pair),
    against: { label: 'TN', terms: against },
    bands: bandsFor(chase, tn),
  })

  const margins = runners.map((who) =>
    runThrough(table, chase, who, { ...pair, area, natural, tn }),
  )
  const those = (test: (margin: number) => boolean): Character[] =>
    runners.filter((_, index) => test(margins[index] ?? 0))
  const [ahead, behind] = [
    those((margin) => margin >= DECISIVE),
    those((margin) => margin <= -DECISIVE),
  ]
  const running = those((margin) => Math.abs(margin) < DECISIVE).map(({ id }) => id)
  Object.assign(chase, { ...pair, tn, areas: [...chase.areas, area], owed: chase.owed + 1 })
  stop(
    table,
    chase,
    chase.runnerIds.filter((id) => !running.includes(id)),
  )
  if (rival) yield* comeToBlows(table, rival, chase.isFleeing ? behind : ahead)
  for (const who of chase.isFleeing ? ahead : []) {
    const turn = turnOf(table, who)
    if (turn) turn.hasFled = true
  }
}

const chaseAction: TableAction = {
  id: 'chase',
  label: 'Chase',
  place: 'table',
  *run(table) {
    const chase = table.memory.chase ?? (yield* begin(table))
    yield* title(chase.isFleeing ? 'The troupe flees' : 'The troupe gives chase')
    yield* runLeg(table, chase)
    table.memory.chase = chase.runnerIds.length > 0 ? chase : null
  },
}

const endChase: TableAction = {
  id: 'end-chase',
  label: 'End the chase',
  instant: true,
  *run(table) {
    const chase = table.memory.chase ?? refuse('Nobody is in a chase.')
    table.memory.chase = null
    table.log({ kind: 'roll', audience: 'everyone', text: 'The chase is over.' })
    stop(table, chase, chase.runnerIds)
  },
}

export const chaseActions = [chaseAction, endChase]
