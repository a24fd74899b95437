/** Pay, promotion and blame. */
import { refuse } from '@shared/refusal'
import { listed } from '@shared/words'
import { askNumber, pick, pickCharacters, say, title } from '../../core/ask'
import { inCoins } from '../../core/currency'
import { holderOf } from '../../core/items/holders'
import { dealing, receive, talliesOf } from '../../core/items/transfer'
import type { Procedure } from '../../core/procedure'
import { closeThread } from '../../core/threads'
import { tell } from '../character/narrate'
import type { Character, Mission, Table, TableAction } from '../model/game'
import { currency, SILVER } from '../model/item'
import { FODDER, rungOfRank } from '../model/ranks'
import { namesOf } from '../prompts/people'
import { missionTable } from './mission-table'
import type { MissionRow } from './mission-table'
import { guardsOf, openMissions } from './missions'
import { money, setRank, whyNotPromoted } from './service'

const ENDINGS = [
  { value: 'done', label: 'Done', promotes: 1 },
  { value: 'well', label: 'Well done', promotes: 2 },
  { value: 'failed', label: 'Failed', promotes: 0 },
]

function* payOut(table: Table, troupe: Character[], mission: Mission, row: MissionRow): Procedure {
  const share = (silver: number, ways: number): number => Math.floor((silver * SILVER) / ways)
  const followers = troupe.filter(({ id }) => id !== mission.leaderId)
  const each = row.each * SILVER + share(row.tasks[mission.task]?.lump ?? 0, troupe.length)
  const wages: [Character, number][] = []
  for (const who of troupe) {
    const due =
      each + (followers.includes(who) ? share(row.rest, followers.length) : row.leader * SILVER)
    const range = { min: 0, max: 100_000, fractional: true, fallback: due / SILVER }
    const asked = { key: `pay-${who.id}`, label: who.name, row: 'Pay, in sp', tucked: due === 0 }
    const copper = Math.round(SILVER * (yield* askNumber({ ...asked, ...range })))
    if (copper > 0) wages.push([who, copper])
  }
  if (wages.length === 0) return
  yield* dealing(
    table,
    wages.map(([who]) => holderOf(who)),
    function* () {
      const tallies = wages.flatMap(([who, copper]) => {
        const lot = { gear: [], coins: inCoins(currency, copper) }
        receive(table, holderOf(who), lot)
        return talliesOf(table, 'gained', lot, who)
      })
      const shares = wages.map(([who, copper]) => `${money(copper)} for ${who.name}`)
      return { text: `Pay: ${listed(shares)}.`, tallies }
    },
  )
}

/** The lowest rise first, and among equals the leader. */
function* promoteSome(
  table: Table,
  troupe: Character[],
  { leaderId }: Mission,
  most: number,
): Procedure {
  const guards = troupe.filter(({ sheet }) => rungOfRank(sheet) >= FODDER)
  const standing = (who: Character): number =>
    rungOfRank(who.sheet) - (who.id === leaderId ? 0.5 : 0)
  const due = guards.toSorted((a, b) => standing(a) - standing(b)).slice(0, most)
  for (const reason of due.flatMap((who) => whyNotPromoted(who) ?? [])) yield* say(reason, 'warn')
  const fallback = due.filter((who) => !whyNotPromoted(who))
  for (const who of yield* pickCharacters({
    key: 'promoted',
    label: 'Promoted',
    from: guards,
    fallback,
  }))
    setRank(table, who, rungOfRank(who.sheet) + 1)
}

function forfeit(table: Table, troupe: Character[], silver: number): void {
  for (const { sheet } of troupe) sheet.debt += silver * SILVER
  tell(table, troupe, `The temple adds ${silver} sp to the debt of ${namesOf(troupe)}.`)
}

export const endMission: TableAction = {
  id: 'end-mission',
  label: 'End a mission',
  *run(table) {
    const from = openMissions(table)
    const mission = yield* pick({
      key: 'mission',
      label: 'Mission',
      from,
      option: ({ thread }) => ({ value: thread.id, label: thread.title }),
      fallback: from.at(-1),
      none: 'No mission is open.',
    })
    yield* title(`Mission: ${mission.thread.title}`)
    const row = missionTable().rows[mission.row - 1] ?? refuse('That mission is on no table.')
    const { label, promotes } = yield* pick({
      key: 'ending',
      label: '',
      from: ENDINGS,
      option: ({ value, label }) => ({ value, label }),
      fallback: ENDINGS[0],
    })
    const troupe = guardsOf(table)
    closeThread(table, mission.thread, label)
    if (promotes > 0) {
      yield* payOut(table, troupe, mission, row)
      if (!row.isOnTheSide) yield* promoteSome(table, troupe, mission, promotes)
    } else if (row.forfeit > 0 && troupe.length > 0) forfeit(table, troupe, row.forfeit)
  },
}
