/** The Pit of Justice: one resisted roll of Charisma + Empathy. */
import { nonZero } from '@shared/explained'
import type { Term } from '@shared/explained'
import { signed } from '@shared/words'
import { askNumber, choose, confirm, pick, pickCharacter, title, toggles } from '../../core/ask'
import { areOpposed } from '../../core/fight'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { pairTerms } from '../character/bonus'
import { BASE_TN } from '../character/numbers'
import { check } from '../checks/check'
import type { TableAction } from '../model/game'
import { SILVER } from '../model/item'
import { oneOrNobody } from '../prompts/people'
import { guardsOf } from './missions'
import { handOver } from './service'
import { mistrial, pronounce, punish } from './verdicts'
import type { Case } from './verdicts'

const PLEADING = { attribute: 'charisma', skill: 'empathy' } as const

export const ADVANTAGES: Term[] = [
  { source: 'Good evidence', value: 1 },
  { source: 'Entertaining evidence', value: 1 },
  { source: 'Knows the warden', value: 1 },
  { source: 'Of the Temple of Justice', value: 3 },
  { source: 'Insults the warden', value: -3 },
  { source: 'The jester likes them', value: 1 },
  { source: 'The jester hates them', value: -1 },
]

/** One without a bonus ends the case. */
export const BRIBES = [
  { label: 'None', silver: 0, bonus: 0 },
  { label: 'Petty crime: 30 sp', silver: 30 },
  { label: 'Minor crime: 60 sp', silver: 60 },
  { label: 'Medium crime: 80 sp for +2', silver: 80, bonus: 2 },
]

const PARTS = [
  { value: 'accused', label: 'Is accused' },
  { value: 'accuser', label: 'Accuses' },
] as const

function* advantagesOf(key: string, label: string, isAccuser: boolean): Procedure<Term[]> {
  const options = ADVANTAGES.map(({ source, value }) => ({
    value: source,
    label: `${source} ${signed(value)}`,
  }))
  const chosen = yield* toggles({ key, label, options, shown: 4 })
  const own = ADVANTAGES.filter(({ source }) => chosen.includes(source))
  return isAccuser ? [{ source: 'Accuser', value: 1 }, ...own] : own
}

function* pleadingOf({ table, opponent }: Case): Procedure<Term[]> {
  if (opponent.who) return pairTerms(table, opponent.who, PLEADING)
  const source = `${opponent.name}’s Charisma + Empathy`
  const value = yield* askNumber({ key: 'theirs', label: source, min: -20, max: 20, fallback: 0 })
  return [{ source, value }]
}

/** Returns its bonus, or undefined if the case is dropped. */
function* bribe({ table, pc }: Case): Procedure<number | undefined> {
  const { silver, bonus } = yield* pick({
    key: 'bribe',
    label: 'Bribe',
    from: BRIBES,
    option: ({ label, silver }) => ({ value: `${silver}`, label }),
    fallback: BRIBES[0],
    tucked: true,
  })
  if (silver > 0) yield* handOver(table, pc, { copper: silver * SILVER, to: 'a bribe of' })
  return bonus
}

function* hear(tried: Case, isAccuser: boolean): Procedure {
  const { table, pc, opponent } = tried
  const bought = isAccuser ? 0 : yield* bribe(tried)
  if (bought === undefined)
    return yield* pronounce(tried, `The case against ${pc.name} is dropped.`)
  const pleading = yield* pleadingOf(tried)
  const ours = yield* advantagesOf('for', `For ${pc.name}`, isAccuser)
  const theirs = yield* advantagesOf('against', 'For the other side', !isAccuser)
  const { outcome } = yield* check(table, pc, {
    name: 'The Pit of Justice',
    ...PLEADING,
    tn: [BASE_TN, ...pleading, ...theirs],
    extra: nonZero([...ours, { source: 'Bribe', value: bought }]),
  })
  if (outcome === 'tie') return yield* mistrial(tried)
  const hasPcLost = outcome === 'danger'
  const { name } = hasPcLost ? pc : opponent
  const guild = { key: 'guild', label: `${name} is high in a guild`, fallback: false }
  if (hasPcLost === isAccuser && (yield* confirm(guild)))
    yield* pronounce(tried, `${name} loses the case, but is too well placed to be punished.`)
  else yield* punish(tried, hasPcLost)
}

export const trialAction: TableAction = {
  id: 'trial',
  label: 'Pit of Justice',
  place: 'table',
  *run(table) {
    const none = 'There is nobody to bring to court.'
    const pc = yield* pickCharacter({ key: 'actor', label: 'Who', from: guardsOf(table), none })
    yield* title(`${pc.name} in the Pit of Justice`)
    const part = yield* choose({ key: 'part', label: '', options: PARTS, fallback: 'accused' })
    const from = present(table).filter((other) => areOpposed(pc, other) && !other.sheet.isDead)
    const who = yield* oneOrNobody({
      key: 'opponent',
      label: 'Against',
      from,
      nobody: 'Someone else',
    })
    const name = who?.name ?? (part === 'accused' ? 'The accuser' : 'The accused')
    yield* hear({ table, pc, opponent: { name, who } }, part === 'accuser')
  },
}
