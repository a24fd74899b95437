/** What play does to threads. Writing and setting them up is in `feature.ts`. */
import type { TableAction } from '@main/rules/core/action'
import { askNumber, askText, choose, confirm, objection, pick, title } from '@main/rules/core/ask'
import { isFull, paused, started, ticked } from '@main/rules/core/clocks'
import type { Procedure } from '@main/rules/core/procedure'
import { FOLLOW_UPS } from '@main/rules/core/road/road'
import { finishSegment } from '@main/rules/core/road/threads'
import { closeThread, makeKnown, openThread, openThreads } from '@main/rules/core/threads'
import { segments, tellOf, THREAD_ACTIONS, threads } from '@main/rules/core/threads'
import type { ActionCall } from '@shared/calls'
import { ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { MOST_CLOCK_STEPS, THREAD_KIND_NAMES, THREAD_KINDS } from '@shared/thread-terms'
import type { Clock, Thread } from '@shared/threads'
import { folded } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { roadOf } from '../road/road-of'
import { readClock } from './read-clock'
import { tellFull } from './timer'
import { clockView } from './views'

type Action = TableAction<CampaignTable>

function* whichThread({ records }: CampaignTable, { answers }: ActionCall): Procedure<Thread> {
  const named = answers?.thread && records.get(threads, String(answers.thread))
  return yield* pick({
    key: 'thread',
    label: 'Thread',
    tucked: Boolean(named),
    from: named ? [named] : openThreads(records),
    option: ({ id, title }) => ({ value: id, label: title }),
    none: 'No thread is open.',
  })
}

const clockOf = ({ clock, title, isOpen }: Thread): Clock =>
  isOpen ? (clock ?? refuse(`“${title}” has no clock.`)) : refuse(`“${title}” is closed.`)

function tellClock(table: CampaignTable, thread: Thread, what = ''): void {
  const { reading, due } = clockView(table, clockOf(thread), thread.isSecret)
  const text = `${thread.title}: ${what}${due ? `due on ${due.when}` : reading}.`
  tellOf(table, thread, { text, audience: 'gm' })
}

export const openAction: Action = {
  id: 'open-thread',
  label: 'Open a thread',
  *run(table, { answers }) {
    const options = THREAD_KINDS.map((value) => ({ value, label: THREAD_KIND_NAMES[value].one }))
    const kind = yield* choose({ key: 'kind', label: '', options, fallback: 'quest' })
    const words = (yield* askText({ key: 'title', label: 'Title' })).replace(/\s+/g, ' ').trim()
    if (words === '' || words.length > 200) refuse('A thread needs a title, of up to 200 letters.')
    const placeholder = '6 steps, in 3 days, at dusk'
    const typed = yield* askText({ key: 'clock', label: 'Clock', placeholder, fallback: '' })
    const clock = typed.trim()
      ? (readClock(table, typed) ?? refuse(`“${typed}” is no clock. Try: ${placeholder}.`))
      : null
    const isSecret = yield* confirm({ key: 'secret', label: 'Secret', fallback: kind === 'plan' })
    const personId = table.find(String(answers?.person ?? ''))?.id ?? null
    yield* title(`Open “${words}”`)
    const same = openThreads(table.records).find((each) => folded(each.title) === folded(words))
    // A clue that was prepared in secret is the one that they have now found.
    if (same?.isSecret && !isSecret && !clock)
      return makeKnown(table, Object.assign(same, { kind }))
    if (same) yield* objection(table, 'open-already', `“${same.title}” is open already.`)
    const thread = openThread(table, { kind, title: words, isSecret, clock, personId })
    if (clock) tellClock(table, thread)
  },
}

export const tickAction: Action = {
  id: 'tick-clock',
  label: 'Tick a clock',
  *run(table, call) {
    const thread = yield* whichThread(table, call)
    const range = { min: -MOST_CLOCK_STEPS, max: MOST_CLOCK_STEPS }
    const by = yield* askNumber({ key: 'by', label: 'Steps', ...range, fallback: 1 })
    const clock = clockOf(thread)
    if (by > 0 && isFull(clock)) refuse(`The clock of “${thread.title}” is full.`)
    yield* title(`${by < 0 ? 'Turn back' : 'Tick'} “${thread.title}”`)
    thread.clock = ticked(clock, table.now, by)
    if (isFull(thread.clock)) tellFull(table, thread)
    else tellClock(table, thread)
  },
}

export const startAction: Action = {
  id: 'start-clock',
  label: 'Start a clock',
  *run(table, call) {
    const thread = yield* whichThread(table, call)
    yield* title(`Start “${thread.title}”`)
    thread.clock = started(clockOf(thread), table.now)
    tellClock(table, thread, 'the clock starts, ')
  },
}

export const pauseAction: Action = {
  id: 'pause-clock',
  label: 'Pause a clock',
  *run(table, call) {
    const thread = yield* whichThread(table, call)
    yield* title(`Pause “${thread.title}”`)
    thread.clock = paused(clockOf(thread), table.now)
    tellClock(table, thread, 'the clock is paused at ')
  },
}

export const closeAction: Action = {
  id: THREAD_ACTIONS.close,
  label: 'Close a thread',
  *run(table, call) {
    const thread = yield* whichThread(table, call)
    if (!thread.isOpen) refuse(`“${thread.title}” is closed already.`)
    yield* title(`Close “${thread.title}”`)
    const label = thread.isSecret ? 'How it ended' : 'How it ended, as the players know it'
    closeThread(table, thread, (yield* askText({ key: 'outcome', label, fallback: '' })).trim())
  },
}

const reopenAction: Action = {
  id: 'reopen-thread',
  label: 'Reopen a thread',
  *run(table, call) {
    const thread = yield* whichThread(table, call)
    yield* title(`Reopen “${thread.title}”`)
    Object.assign(thread, { isOpen: true, outcome: '' })
    tellOf(table, thread, { text: `Open again: ${thread.title}.` })
  },
}

export const revealAction: Action = {
  id: 'reveal-thread',
  label: 'Tell the players of a thread',
  *run(table, call) {
    const thread = yield* whichThread(table, call)
    if (!thread.isSecret) refuse(`The players know of “${thread.title}” already.`)
    yield* title(`Reveal “${thread.title}”`)
    makeKnown(table, thread)
  },
}

const concealAction: Action = {
  id: 'conceal-thread',
  label: 'Make a thread secret',
  *run(table, call) {
    const thread = yield* whichThread(table, call)
    yield* title(`Make “${thread.title}” secret`)
    thread.isSecret = true
    tellOf(table, thread, { text: `“${thread.title}” is secret from now on.` })
  },
}

const runSegmentAction: Action = {
  id: FOLLOW_UPS.segment,
  label: 'Run a Segment',
  *run(table, { answers }) {
    const segment = table.records.get(segments, String(answers?.segment))
    if (segment.state === 'done') refuse(`“${segment.title}” has been run already.`)
    yield* title(`Run “${segment.title}”`)
    finishSegment(roadOf(table), segment)
    return ref(segments.kind, segment.id)
  },
}

export const threadActions = [
  ...[openAction, closeAction, reopenAction, revealAction, concealAction],
  ...[tickAction, startAction, pauseAction, runSegmentAction],
]
