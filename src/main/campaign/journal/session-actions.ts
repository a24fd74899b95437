import type { TableAction } from '@main/rules/core/action'
import { askNumber, askText, say, title, toggles } from '@main/rules/core/ask'
import { leaveFight } from '@main/rules/core/fight'
import { isDead } from '@main/rules/core/incapacity'
import type { Phrase } from '@main/rules/core/phrase'
import type { Procedure } from '@main/rules/core/procedure'
import { today } from '@main/rules/core/road/road'
import type { Button } from '@shared/calls'
import { LONGEST_TITLE } from '@shared/journal'
import { refuse } from '@shared/refusal'
import { count, listed } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { roadOf } from '../road/road-of'
import { daysNotPlayed, downtimeAction } from '../road/time-actions'
import { currentSession, currentSessionId } from './current-session'
import { carryOver } from './plans'
import { attendanceOf, headingOf, sessions, standingNow } from './sessions'
import type { Session } from './sessions'

const underWay = ({ records }: CampaignTable): Session =>
  records.get(sessions, currentSessionId(records) ?? refuse('No session is under way.'))

function* askTitle(fallback: string, placeholder: string): Procedure<string> {
  const typed = yield* askText({ key: 'title', label: 'Title', placeholder, fallback })
  if (typed.length > LONGEST_TITLE) refuse(`A title can be ${LONGEST_TITLE} letters long.`)
  return typed
}

function bringBack(table: CampaignTable, session: Session, ids: string[]): void {
  for (const character of ids.flatMap((id) => table.find(id) ?? [])) {
    if (character.presence === 'away') character.presence = 'present'
  }
  session.absent = session.absent.filter((id) => !ids.includes(id))
}

/** Returns the sentences that say who is there and who is not. */
function* takeAttendance(table: CampaignTable, session: Session): Procedure<string[]> {
  const { ruleset } = table
  const players = table.characters('player').filter((who) => !isDead(table, who))
  if (players.length === 0) return []
  const ids = yield* toggles({
    key: 'present',
    label: 'At the table',
    options: players.map(({ id, name, player }) => ({ value: id, label: name, hint: player })),
    fallback: players.map(({ id }) => id).filter((id) => !session.absent.includes(id)),
  })
  const missing = players.filter(({ id }) => !ids.includes(id))
  bringBack(
    table,
    session,
    ids.filter((id) => session.absent.includes(id)),
  )
  for (const character of missing.filter(({ presence }) => presence === 'present')) {
    character.presence = 'away'
    leaveFight(table, ruleset.flow, character)
    session.absent.push(character.id)
  }
  session.present = players
    .filter(({ id }) => ids.includes(id))
    .map(({ name, player }) => ({ name, player }))
  return [
    ...(ids.length > 0 ? [`At the table: ${listed(attendanceOf(session))}.`] : []),
    ...(missing.length > 0 ? [`Away: ${listed(missing.map(({ name }) => name))}.`] : []),
  ]
}

/** Where a session stands for so many game days, those that it did not use can be spent. */
function downtime(table: CampaignTable): Button | undefined {
  const days = daysNotPlayed(roadOf(table))
  if (days === 0) return undefined
  const label = `Take the ${count(days, 'day')} not played as Downtime`
  return { label, call: { id: downtimeAction.id, answers: { days } } }
}

function* close(table: CampaignTable, session: Session): Procedure {
  const { ruleset, records } = table
  if (ruleset.session) yield* ruleset.session.end(table)
  table.log({
    kind: 'session',
    audience: 'everyone',
    text: `Session ${session.number} ends.`,
    button: downtime(table),
  })
  session.standing = standingNow(table)
  carryOver(table, session)
  bringBack(table, session, session.absent)
  records.the(currentSession).id = null
}

const startSession: TableAction<CampaignTable> = {
  id: 'start-session',
  label: 'Start a session',
  *run(table) {
    const { ruleset, records } = table
    if (currentSessionId(records)) {
      yield* say(`${headingOf(underWay(table))} ends first.`)
      yield* close(table, underWay(table))
    }
    const next = (records.all(sessions).at(-1)?.number ?? 0) + 1
    const numbering = { key: 'number', label: 'Number', tucked: true }
    const number = yield* askNumber({ ...numbering, min: next, fallback: next })
    yield* title(`Start session ${number}`)
    const given = {
      id: table.newId(),
      number,
      title: yield* askTitle('', 'It can wait until the end'),
    }
    const session = records.put(sessions, sessions.schema.parse(given))
    records.the(currentSession).id = session.id
    const road = roadOf(table)
    road.state.playedFrom = today(road)
    const attendance = yield* takeAttendance(table, session)
    table.log({
      kind: 'session',
      audience: 'everyone',
      text: [`Session ${number} begins.`, ...attendance].join(' '),
      who: table.characters('player'),
    })
    if (ruleset.session) yield* ruleset.session.begin(table)
  },
}

const endSession: TableAction<CampaignTable> = {
  id: 'end-session',
  label: 'End the session',
  *run(table) {
    const session = underWay(table)
    yield* title(`End session ${session.number}`)
    session.title = yield* askTitle(session.title, 'Optional')
    yield* close(table, session)
  },
}

const changeAttendance: TableAction<CampaignTable> = {
  id: 'change-attendance',
  label: 'Change who is here',
  *run(table) {
    const text = (yield* takeAttendance(table, underWay(table))).join(' ')
    if (text === '') refuse('There are no players’ characters yet.')
    table.log({ kind: 'session', audience: 'everyone', text, who: table.characters('player') })
  },
}

export const sessionActions = [startSession, endSession, changeAttendance]

const buttonOf = ({ id, label }: TableAction<CampaignTable>): Button => ({ label, call: { id } })

export const sessionButtons = ({ records }: CampaignTable): Button[] =>
  currentSessionId(records)
    ? [buttonOf(endSession), buttonOf(changeAttendance)]
    : [{ ...buttonOf(startSession), look: 'primary' }]

const phraseFor =
  (action: TableAction<CampaignTable>, pattern: RegExp): Phrase<CampaignTable>['read'] =>
  (_words, _context, line) => {
    const [said, named] = pattern.exec(line) ?? []
    if (!said) return undefined
    return {
      summary: named ? `${action.label}: ${named}` : action.label,
      call: { id: action.id, answers: named ? { title: named } : undefined },
    }
  }

export const sessionPhrases: Phrase<CampaignTable>[] = [
  {
    example: 'start session',
    meaning: 'Start a numbered session. A title can follow.',
    read: phraseFor(
      startSession,
      /^(?:(?:start|begin|new)\s+session|session\s+start)(?:[:\s]+(.*))?$/is,
    ),
  },
  {
    example: 'end session',
    meaning: 'End the session. A title can follow.',
    read: phraseFor(endSession, /^(?:(?:end|stop)\s+session|session\s+end)(?:[:\s]+(.*))?$/is),
  },
]
