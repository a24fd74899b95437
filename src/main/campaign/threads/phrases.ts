import type { TableAction } from '@main/rules/core/action'
import { named } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
import { openThreads } from '@main/rules/core/threads'
import type { Reading } from '@shared/actions'
import { refuse } from '@shared/refusal'
import { THREAD_KIND_NAMES, THREAD_KINDS } from '@shared/thread-terms'
import type { Thread } from '@shared/threads'
import { capitalised, folded, listed, readNumber, signed, simplified } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { peopleNamedIn } from '../characters/named-in'
import * as actions from './actions'
import { readClock } from './read-clock'

const verbOf = (word = ''): string => folded(word).replace(/:$/, '').replace('rumor', 'rumour')

const LONGEST_CLOCK_WORDS = 5

/** A title, and the clock that its last words describe. Only "clock" takes one with no lead-in. */
function splitOffClock(table: CampaignTable, words: string[], isExpected: boolean): string[] {
  for (let at = Math.max(1, words.length - LONGEST_CLOCK_WORDS); at < words.length; at++) {
    const clock = words.slice(at).join(' ')
    const isLedIn = /^(in|within|by|before) /i.test(clock)
    if ((isExpected || isLedIn) && readClock(table, clock))
      return [words.slice(0, at).join(' ').replace(/[,:]$/, ''), clock]
  }
  return [words.join(' '), '']
}

const openPhrase: Phrase<CampaignTable> = {
  example: 'promise bring back the bell in 3 days',
  meaning: 'Open a thread, with or without a time. Also “debt”, “quest”, “rumour”, “clue”, “plan”.',
  read([first, ...rest], table): Reading | undefined {
    const verb = verbOf(first)
    const kind = THREAD_KINDS.find((each) => each === (verb === 'thread' ? 'quest' : verb))
    if (!kind) return undefined
    const { id, label } = actions.openAction
    if (rest.length === 0) return { summary: label, call: { id, answers: { kind } } }
    const [words = '', clock = ''] = splitOffClock(table, rest, false)
    const [person] = peopleNamedIn(table, words)
    const [title, secret] = [capitalised(words), verb === 'plan' || verb === 'thread']
    const what = `${THREAD_KIND_NAMES[kind].one}, ${secret ? 'secret' : 'known to the players'}`
    return {
      summary: `${what}: ${title}${clock && ` (due ${clock})`}`,
      call: { id, answers: { kind, title, clock, secret, person: person?.id ?? '' } },
      instant: true,
    }
  },
}

const clockPhrase: Phrase<CampaignTable> = {
  example: 'clock The war band arrives at dusk',
  meaning: 'Start a secret clock. Also “in 50 minutes”, “6 steps” or “6 steps every day”.',
  read([first, ...rest], table) {
    if (verbOf(first) !== 'clock' || rest.length === 0) return undefined
    const [words = '', typed] = splitOffClock(table, rest, true)
    const [title, clock] = [capitalised(words), typed || '4 steps']
    const answers = { kind: 'plan', title, clock, secret: true }
    return {
      summary: `Clock: ${title} (${clock})`,
      call: { id: actions.openAction.id, answers },
      instant: true,
    }
  },
}

/** By its whole title, or by any words that only its title has. */
function threadNamed(words: string[], among: Thread[]): Thread | undefined {
  const whole = named(words, among, ({ title }) => [title])
  const sought = simplified(words.join(' '))
  if (whole && simplified(whole.found.title) === sought) return whole.found
  const found = among.filter(({ title }) => ` ${simplified(title)}`.includes(` ${sought}`))
  if (found.length < 2) return found[0]
  return refuse(`That could be ${listed(found.slice(0, 4).map(quoted), 'or')}.`)
}

const quoted = ({ title }: Thread): string => `“${title}”`

const hasClock = ({ clock }: Thread): boolean => clock !== null

const VERBS: Record<string, [TableAction<CampaignTable>, (thread: Thread) => boolean]> = {
  start: [actions.startAction, hasClock],
  pause: [actions.pauseAction, hasClock],
  close: [actions.closeAction, () => true],
  settle: [actions.closeAction, () => true],
  reveal: [actions.revealAction, ({ isSecret }) => isSecret],
}

const tickPhrase: Phrase<CampaignTable> = {
  example: 'tick war band',
  meaning: 'Fill a step of a clock. “+2” or “-1” can follow.',
  read([first, ...rest], { records }) {
    if (verbOf(first) !== 'tick') return undefined
    const clocks = openThreads(records).filter(hasClock)
    const isWhole =
      rest.length > 0 && clocks.some(({ title }) => folded(title) === folded(rest.join(' ')))
    const amount = isWhole ? undefined : readNumber(rest.at(-1) ?? '')
    const words = amount === undefined ? rest : rest.slice(0, -1)
    const thread =
      threadNamed(words, clocks) ??
      refuse(words.length > 0 ? `No clock is called “${words.join(' ')}”.` : 'No clock is open.')
    return {
      summary: `${thread.title}: ${signed(amount ?? 1)} on its clock`,
      call: { id: actions.tickAction.id, answers: { thread: thread.id, by: amount ?? 1 } },
      instant: true,
    }
  },
}

const changePhrase: Phrase<CampaignTable> = {
  example: 'close the bell',
  meaning: 'Close a thread. “reveal” tells the players of one; “start” and “pause” work its clock.',
  read([first, ...rest], { records }) {
    const verb = verbOf(first)
    const [action, applies] = (Object.hasOwn(VERBS, verb) && VERBS[verb]) || []
    if (!action || !applies || rest.length === 0) return undefined
    const thread = threadNamed(rest, openThreads(records).filter(applies))
    return (
      thread && {
        summary: `${action.label}: ${thread.title}`,
        call: { id: action.id, answers: { thread: thread.id } },
        instant: true,
      }
    )
  },
}

export const threadPhrases = [openPhrase, clockPhrase, tickPhrase, changePhrase]
