/** The end of an Interval: each character's changes, offered for the Judge to alter. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { signed } from '@shared/words'
import { askNumber, confirm, roll } from '../../core/ask'
import { NIGHT } from '../../core/calendar/watches'
import type { Procedure } from '../../core/procedure'
import type { Outing, Toll } from '../../core/travel'
import { penalty } from '../character/load'
import { bleeding, fp, gainFp, gainMp, healHp, hp, loseHp, maxFp } from '../character/pools'
import type { Bind, Character, Table } from '../model/game'
import { hasKnack } from '../model/knacks'
import { epTerms, isResting } from './exhaustion'
import { MANA, manaAround, missingMp, shareMana } from './mana'
import { POOLS, report } from './report'
import type { Change, Outcome } from './report'

const missingFp = (table: Table, who: Character): number => maxFp(table, who) - fp(table, who)

function* luckOfTheInterval(
  table: Table,
  outing: Outing<Bind>,
  resters: Character[],
): Procedure<number> {
  if (!resters.some((who) => missingFp(table, who) > 0)) return 0
  const label = 'FP for those who rest'
  return (yield* roll({ key: outing.key('fp'), label, dice: '1D6', gm: true })).total
}

function* manaOfTheInterval(outing: Outing<Bind>): Procedure<number> {
  if (!outing.members.some((who) => missingMp(who) > 0)) return 0
  const asked = { key: outing.key('mana'), label: 'MP that arrive here', min: 0, max: 99 }
  return yield* askNumber({ ...asked, fallback: manaAround(outing), tucked: true })
}

function* reviewed(table: Table, who: Character, due: Change): Procedure<Change> {
  const limits = {
    EP: { min: -who.sheet.ep },
    HP: { max: who.sheet.wounds },
    FP: { min: 0, max: missingFp(table, who) },
    MP: { min: 0, max: missingMp(who) },
  }
  const change = { ...due }
  for (const label of POOLS) {
    const [fallback, key] = [due[label], `${label.toLowerCase()}-${who.id}`]
    const tucked = label !== 'EP' && fallback === 0
    change[label] = yield* askNumber({
      key,
      label,
      row: who.name,
      ...limits[label],
      fallback,
      tucked,
    })
    if (change[label] === fallback) continue
    const text = `Overruled: ${who.name} has ${signed(change[label])} ${label}, not ${signed(fallback)}.`
    table.log({ kind: 'ruling', text, who: [who], audience: 'gm' })
  }
  return change
}

function apply(table: Table, who: Character, change: Change, terms: Term[]): Outcome {
  const { sheet } = who
  const before = penalty(table, who)
  sheet.ep += change.EP
  if (change.HP < 0) loseHp(sheet, -change.HP)
  else healHp(sheet, change.HP)
  gainFp(table, who, change.FP)
  gainMp(sheet, change.MP)
  return { who, change, terms, before, after: penalty(table, who) }
}

export function* settle(table: Table, outing: Outing<Bind>, toll: Toll<Bind>): Procedure {
  const { members } = outing
  const dozing = { key: outing.key('slept'), label: 'Slept by day', fallback: false }
  const isUpAllNight = outing.watch === NIGHT && outing.activity !== 'rest'
  const isSleepless = isUpAllNight && !(yield* confirm(dozing))
  const resters = members.filter((who) => isResting(outing, toll, who))
  const luck = yield* luckOfTheInterval(table, outing, resters)
  const supply = yield* manaOfTheInterval(outing)
  const mana = shareMana(members, supply)

  const outcomes: Outcome[] = []
  for (const who of members) {
    const rests = resters.includes(who)
    const terms = epTerms(table, outing, { ...toll, isSleepless }, who)
    const hasKnackToSpare = rests && hasKnack(who.sheet, 'Fast Healer') && who.sheet.ep < 2
    const extraMp = hasKnackToSpare && supply >= MANA.outdoors ? 1 : 0
    const bled = bleeding(who.sheet) ? total(terms.filter(({ value }) => value > 0)) : 0
    const change = yield* reviewed(table, who, {
      EP: Math.max(0 - who.sheet.ep, total(terms) - bled),
      HP: (toll.hungry.includes(who) && hp(who.sheet) > 0 ? -1 : 0) - bled,
      FP: rests ? Math.min(luck, missingFp(table, who)) : 0,
      MP: Math.min((mana.get(who) ?? 0) + extraMp, missingMp(who)),
    })
    outcomes.push(apply(table, who, change, terms))
  }
  report(table, outing, outcomes)
}
