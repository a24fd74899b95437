/** Orders from above, rolled straight into a thread. */
import { ref } from '@shared/ref'
import type { Ref } from '@shared/ref'
import type { Thread } from '@shared/threads'
import { pickCharacter, roll, say } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { openThread, threads } from '../../core/threads'
import { skillOf } from '../character/bonus'
import { record } from '../character/narrate'
import { fallIll, rollDisease } from '../health/sickness'
import { cycleOf } from '../model/clock'
import type { Character, Mission, Table, TableAction } from '../model/game'
import { FODDER, HUNTER, rankAt, rungOfRank } from '../model/ranks'
import { missionTable } from './mission-table'
import type { MissionRow } from './mission-table'

const [CHRONICLER, RIVALS, TWO_MORE, DISEASE] = [2, 3, 5, 6]

export const guardsOf = (table: Table): Character[] =>
  table
    .characters('player')
    .filter(({ presence, sheet }) => presence === 'present' && !sheet.isDead)

/** Those whose threads are still open. */
export const openMissions = (table: Table): (Mission & { thread: Thread })[] =>
  table.memory.missions.flatMap((mission) => {
    const thread = table.records.find(threads, mission.threadId)
    return thread?.isOpen ? { ...mission, thread } : []
  })

/** The highest rank leads, and then the better talker. */
function askLeader(table: Table): Procedure<Character> {
  const from = guardsOf(table)
  const talk = ({ sheet }: Character): number => sheet.charisma + skillOf(sheet, 'deceit')
  const [fallback] = from.toSorted(
    (a, b) => rungOfRank(b.sheet) - rungOfRank(a.sheet) || talk(b) - talk(a),
  )
  const hint = ({ sheet }: Character): string => sheet.rank
  const none = 'There is no troupe to send.'
  return pickCharacter({ key: 'leader', label: 'Leader', from, fallback, hint, none })
}

/** Someone with no rank counts as a volunteer. */
function* missionDie({ sheet }: Character, key: string, label: string): Procedure<number> {
  const rung = rungOfRank(sheet)
  const dice = rankAt(rung < FODDER ? HUNTER : rung).missionDie
  return (yield* roll({ key, label, dice, gm: true })).total
}

function* rollTask(table: Table, { tasks }: MissionRow, label: string) {
  const place = (yield* roll({ key: 'task', label, dice: '1D6', gm: true })).total - 1
  const { text = '', inSables, note } = tasks[place] ?? {}
  return { place, note, text: (cycleOf(table) === 'Sables' && inSables) || text }
}

function* complicate(
  table: Table,
  leader: Character,
  row: MissionRow,
  isFirst = true,
): Procedure<string[]> {
  const { complications } = missionTable()
  const rolled = yield* missionDie(leader, 'complication', 'Complication')
  if (rolled === TWO_MORE && isFirst) {
    const one = yield* complicate(table, leader, row, false)
    return [...one, ...(yield* complicate(table, leader, row, false))]
  }
  const which = rolled === TWO_MORE ? CHRONICLER : Math.min(rolled, complications.length)
  const text = complications[which - 1] ?? ''
  if (which === RIVALS)
    return [`${text}: ${(yield* rollTask(table, row, 'The rivals’ task')).text}`]
  if (which !== DISEASE) return [text]
  const disease = yield* rollDisease()
  yield* fallIll(table, leader, disease)
  return [`${leader.name} has ${disease.name}`]
}

function* giveOrders(
  table: Table,
  leader: Character,
  number: number,
  row: MissionRow,
): Procedure<Ref> {
  const task = yield* rollTask(table, row, 'Task')
  yield* say(`${row.giver}: ${task.text}. ${row.terms}.`, 'good')
  const snags = [...new Set(yield* complicate(table, leader, row))]
  for (const snag of snags) yield* say(`${snag}.`, 'warn')
  const page = [
    `**From:** ${row.giver}. **Terms:** ${row.terms}. **Leader:** [[${leader.name}]].`,
    task.note,
    snags.map((snag) => `- **Complication:** ${snag}.`).join('\n'),
    '`do: end mission`',
  ]
  const text = page.filter(Boolean).join('\n\n')
  const { id } = openThread(table, { title: task.text, kind: 'quest', isSecret: false, text })
  const others = openMissions(table).map(({ thread, ...mission }) => mission)
  table.memory.missions = [
    ...others,
    { threadId: id, leaderId: leader.id, row: number, task: task.place },
  ]
  return ref(threads.kind, id)
}

/** A trader's errand is followed by the real orders, for which that row is rolled again. */
function* rollMission(table: Table, leader: Character, errand?: Ref): Procedure<Ref | undefined> {
  const number = yield* missionDie(leader, 'row', errand ? 'The real orders' : 'Mission')
  const row = missionTable().rows[number - 1]
  if (!row) {
    record(table, 'note', leader, `${leader.name}’s troupe has the day off.`)
    return errand
  }
  if (row.isOnTheSide && errand) return yield* rollMission(table, leader, errand)
  const made = yield* giveOrders(table, leader, number, row)
  return row.isOnTheSide ? yield* rollMission(table, leader, made) : made
}

export const missionAction: TableAction = {
  id: 'roll-mission',
  label: 'Roll a mission',
  place: 'table',
  *run(table) {
    return yield* rollMission(table, yield* askLeader(table))
  },
}
