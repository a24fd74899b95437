import type { ActionCall } from '@shared/calls'

/** A Segment was named by its thread and its place there, of which its id is now made. */
export function callWithSegmentId(call: ActionCall): ActionCall {
  if (call.id !== 'run-segment') return call
  const { thread, segment } = call.answers ?? {}
  return { ...call, answers: { segment: `${thread}/${segment}` } }
}
