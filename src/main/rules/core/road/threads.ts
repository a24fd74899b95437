/** Plots that wait in Regions for the party to come by. */
import type { Segment, Thread } from '@shared/road/threads'
import { folded } from '@shared/words'
import type { Group } from '../road-state'
import type { Game } from '../table'
import { FOLLOW_UPS, markDay, today } from './road'
import type { Road } from './road'

export interface ReadySegment {
  thread: Thread
  segment: Segment
  index: number
}

/** In the order that the Threads were written. */
const readyIn = (threads: Thread[], region: string): ReadySegment[] =>
  threads.flatMap((thread) =>
    thread.segments
      .map((segment, index) => ({ thread, segment, index }))
      .filter(({ segment }) => segment.state === 'ready')
      .filter(({ segment }) => folded(segment.region) === folded(region)),
  )

function offer<G extends Game>(road: Road<G>, { thread, segment, index }: ReadySegment): void {
  const text = `${segment.region}: “${segment.title}” is ready (${thread.title}).`
  const call = { id: FOLLOW_UPS.segment, answers: { thread: thread.id, segment: `${index}` } }
  road.table.log({ kind: 'travel', text, audience: 'gm', button: { label: 'Run it', call } })
  road.notes.push({ text, tone: 'plain', stops: true })
}

/** Offers the Region's next ready Segment, if none has been offered today. */
export function enterRegion<G extends Game>(road: Road<G>, group: Group, region: string): void {
  if (group.region === region) return
  group.region = region
  const [next] = readyIn(road.threads(), region)
  if (!next || road.state.segmentOfferedOn === today(road)) return
  road.state.segmentOfferedOn = today(road)
  offer(road, next)
}

export function finishSegment<G extends Game>(road: Road<G>, ready: ReadySegment): void {
  const { thread, segment, index } = ready
  segment.state = 'done'
  const [companion] = segment.runsTogether ? readyIn(road.threads(), segment.region) : []
  const next = thread.segments[index + 1]
  if (next?.state === 'waiting') next.state = 'ready'
  const sequel = [
    segment.altersMap && 'It alters the map.',
    next?.state === 'ready' && `“${next.title}” is now ready.`,
  ]
  road.table.log({
    kind: 'travel',
    text: [`${thread.title}: “${segment.title}” is run.`, ...sequel].filter(Boolean).join(' '),
    detail: segment.notes || undefined,
    audience: 'gm',
  })
  markDay(road, segment.title, 'secrets')
  if (companion) offer(road, companion)
}
