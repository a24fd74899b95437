/** Plots that wait in Regions for the party to come by. */
import type { Segment } from '@shared/threads'
import { folded } from '@shared/words'
import type { Group } from '../road-state'
import type { Game } from '../table'
import { closeButton, segments, segmentsOf, tellOf, threads } from '../threads'
import { FOLLOW_UPS, markDay, today } from './road'
import type { Road } from './road'

/** The first in the order that the open threads were written. */
const readyIn = <G extends Game>(road: Road<G>, region: string): Segment | undefined =>
  road
    .threads()
    .flatMap(({ id }) => segmentsOf(road.table.records, id))
    .find((segment) => segment.state === 'ready' && folded(segment.region) === folded(region))

function offer<G extends Game>({ table, notes }: Road<G>, segment: Segment): void {
  const { id, region, title, threadId } = segment
  const text = `${region}: “${title}” is ready (${table.records.get(threads, threadId).title}).`
  const call = { id: FOLLOW_UPS.segment, answers: { segment: id } }
  table.log({
    kind: 'travel',
    text,
    audience: 'gm',
    about: [{ kind: segments.kind, id, name: title }],
    button: { label: 'Run it', call, instant: true },
  })
  notes.push({ text, tone: 'plain', stops: true })
}

/** Offers the Region's next ready Segment, if none has been offered today. */
export function enterRegion<G extends Game>(road: Road<G>, group: Group, region: string): void {
  if (group.region === region) return
  group.region = region
  const next = readyIn(road, region)
  if (!next || road.state.segmentOfferedOn === today(road)) return
  road.state.segmentOfferedOn = today(road)
  offer(road, next)
}

export function finishSegment<G extends Game>(road: Road<G>, segment: Segment): void {
  const { table } = road
  const thread = table.records.get(threads, segment.threadId)
  segment.state = 'done'
  const companion = segment.runsTogether && readyIn(road, segment.region)
  const all = segmentsOf(table.records, thread.id)
  const next = all[all.indexOf(segment) + 1]
  if (next?.state === 'waiting') next.state = 'ready'
  const sequel = [
    segment.altersMap && 'It alters the map.',
    next?.state === 'ready' && `“${next.title}” is now ready.`,
  ]
  const wasLast = thread.isOpen && all.every(({ state }) => state === 'done')
  tellOf(table, thread, {
    kind: 'travel',
    text: [`${thread.title}: “${segment.title}” is run.`, ...sequel].filter(Boolean).join(' '),
    audience: 'gm',
    button: wasLast ? closeButton(thread) : undefined,
  })
  markDay(road, segment.title, 'secrets')
  if (companion) offer(road, companion)
}
