/** A retreat or a pursuit: one roll for the whole troupe in each Area. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { listed, numeral } from '@shared/words'
import { askText, choose, roll, title, toggles } from '../../core/ask'
import { drawIn } from '../../core/draw-in'
import type { Band, Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { pairTerms } from '../character/bonus'
import { gainEp } from '../character/pools'
import { askTn } from '../checks/new-task'
import { DEFAULT_TN, working } from '../checks/outcome'
import { askPair } from '../checks/pairs'
import { turnOf } from '../game'
import type { Character, Chase, Table, TableAction } from '../game'
import { isFriend, watchPenalty } from '../narrate'
import { isStanding } from './action-points'
import { flow } from './flow'
import { BASE_TN, RUNNING } from './numbers'
import { isPackAnimal } from './order'

const DECISIVE = 3

const DIRECTIONS = [
  { value: 'flee', label: 'The troupe flees' },
  { value: 'pursue', label: 'The troupe gives chase' },
] as const

const named = ({ id, name }: Character): { value: string; label: string } => ({
  value: id,
  label: name,
})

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
  const fallback = friends.filter((who) => !isPackAnimal(who)).map(({ id }) => id)
  const runnerIds = yield* toggles({
    key: 'runners',
    label: 'Running',
    options: friends.map(named),
    fallback,
  })
  const options = [...rivals.map(named), { value: 'tn', label: 'A TN that I set' }]
  const rival = rivals[0]
    ? yield* choose({ key: 'rival', label: 'Against', options, fallback: rivals[0].id })
    : 'tn'
  return {
    isFleeing: direction === 'flee',
    runnerIds,
    rivalId: rival === 'tn' ? null : rival,
    ...RUNNING,
    tn: DEFAULT_TN,
    areas: [],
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
  return `runs on, and ${margin > 0 ? 'picks' : 'the other side picks'} the next Area and Skill`
}

function* runLeg(table: Table, chase: Chase): Procedure {
  const runners = chase.runnerIds.flatMap((id) => table.find(id) ?? [])
  const rival = chase.rivalId ? table.find(chase.rivalId) : undefined
  const [first] = runners
  if (!first) return void (chase.runnerIds = [])
  const fallback = `Area ${chase.areas.length + 1}`
  const area = yield* askText({
    key: 'area',
    label: 'Through',
    placeholder: 'The dark forest',
    fallback,
  })
  const pair = yield* askPair(table, { row: 'Both sides use', fallback: chase })
  const against: Term[] = rival
    ? [BASE_TN, ...pairTerms(table, rival, pair)]
    : yield* askTn(chase.tn)
  const tn = total(against)
  const { natural } = yield* roll({
    key: 'chase',
    label: `One roll for all, with ${first.name}’s bonus shown`,
    dice: '2D6',
    terms: pairTerms(table, first, pair),
    against: { label: 'TN', terms: against },
    bands: bandsFor(chase, tn),
  })

  const met: Character[] = []
  Object.assign(chase, { ...pair, tn, runnerIds: [], areas: [...chase.areas, area] })
  for (const who of runners) {
    const terms = pairTerms(table, who, pair)
    const margin = natural + total(terms) - tn
    const penaltyChange = watchPenalty(table, who)
    const turn = turnOf(table, who)
    gainEp(who.sheet, 1)
    if (Math.abs(margin) < DECISIVE) chase.runnerIds.push(who.id)
    else if (margin > 0 !== chase.isFleeing) met.push(who)
    else if (turn && chase.isFleeing) turn.hasFled = true
    table.log({
      kind: 'roll',
      text: `${area}: ${who.name} totals ${numeral(margin + tn)}, takes 1 EP and ${fate(chase, margin)}.${penaltyChange()}`,
      who: [who],
      detail: working(natural, terms, tn),
      tone: margin > 0 ? 'good' : margin < 0 ? 'bad' : 'warn',
    })
  }
  if (!rival) return
  gainEp(rival.sheet, 1)
  if (met.length === 0) return
  const wasFighting = table.fight !== null
  yield* drawIn(table, flow, [rival, ...met])
  for (const who of wasFighting ? [] : runners.filter((runner) => !met.includes(runner))) {
    const turn = turnOf(table, who)
    if (turn && !chase.runnerIds.includes(who.id)) turn.hasFled = true
  }
  const text = `${rival.name} and ${listed(met.map(({ name }) => name))} come to blows.`
  table.log({ kind: 'fight', text, who: [rival, ...met] })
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
    table.memory.chase = null
    table.log({ kind: 'roll', text: 'The chase is over.' })
  },
}

export const chaseActions = [chaseAction, endChase]
