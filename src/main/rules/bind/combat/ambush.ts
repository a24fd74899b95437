import { total } from '@shared/explained'
import { pickCharacter } from '../../core/ask'
import { isPc } from '../../core/character'
import { drawIn, withThoseInSight } from '../../core/draw-in'
import { areOpposed } from '../../core/fight'
import { pairTerms } from '../character/bonus'
import { tell } from '../character/narrate'
import { contest } from '../checks/contest'
import type { Character, TableAction } from '../model/game'
import type { Pair } from '../model/traits'
import { namesOf } from '../prompts/people'
import { isStanding, stripAp } from '../turns/action-points'
import { flow } from './flow'

const PLANNING: Pair = { attribute: 'intelligence', skill: 'melee' }
const ALERTNESS: Pair = { attribute: 'wits', skill: 'melee' }

export const ambush: TableAction = {
  id: 'ambush',
  label: 'Ambush',
  place: 'table',
  *run(table) {
    const everyone = withThoseInSight(table).filter((who) => isStanding(table, who))
    const best = (side: Character[], pair: Pair): Character[] =>
      side.toSorted(
        (a, b) =>
          Number(isPc(b)) - Number(isPc(a)) ||
          total(pairTerms(table, b, pair)) - total(pairTerms(table, a, pair)),
      )
    const planners = best(everyone, PLANNING)
    const planner = yield* pickCharacter({
      key: 'planner',
      label: 'Planned by',
      from: planners,
      fallback: planners[0],
    })
    const targets = best(
      everyone.filter((who) => areOpposed(planner, who)),
      ALERTNESS,
    )
    const none = 'There is nobody to ambush. Add foes from the Bestiary.'
    const lookout = yield* pickCharacter({
      key: 'target',
      label: 'Against',
      from: targets,
      fallback: targets[0],
      none,
    })
    const { margin, working } = yield* contest(
      { who: planner, terms: pairTerms(table, planner, PLANNING) },
      { who: lookout, terms: pairTerms(table, lookout, ALERTNESS) },
      { label: 'Ambush' },
    )
    yield* drawIn(table, flow, everyone)
    const losers = margin > 0 ? targets : everyone.filter((who) => !targets.includes(who))
    for (const who of losers) stripAp(table, who, Math.abs(margin))
    const cost = `${namesOf(losers)} ${losers.length > 1 ? 'lose' : 'loses'} ${Math.abs(margin)} AP`
    const text =
      margin === 0
        ? 'The ambush gains nothing.'
        : `The ambush ${margin > 0 ? 'is sprung' : 'goes wrong'}: ${cost}.`
    tell(table, losers, text, working)
  },
}
