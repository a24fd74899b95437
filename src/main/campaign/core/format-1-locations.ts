/** Format 1 kept no locations. They are worked out from its tokens and its map in use. */
import type { Upgrading } from '@main/rules/core/records'
import type { Step } from '@main/storage/history'
import { inverted } from '@main/storage/records'
import type { Change } from '@main/storage/records'
import type { RecordText } from '@main/storage/upgrade'
import { ref } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { jsonIn } from './read-record'

interface OldStage {
  sceneId: string | null
}

interface OldRoad {
  others?: { id: string }[]
  wayfarers?: Record<string, { groupId?: string }>
}

export const stageWithLocation = ({ sceneId }: OldStage): { at: Ref } => ({
  at: sceneId ? ref('scene', sceneId) : ref('ground', 'first'),
})

interface OldCharacter {
  id: string
  role: string
  at?: Ref | null
}

type Locator = (who: OldCharacter) => Ref | null

function locatorOf(stored: Upgrading['stored']): Locator {
  const { sceneId = null } = stored<OldStage>('stage')[0] ?? {}
  const { at: inUse } = stageWithLocation({ sceneId })
  const { others = [], wayfarers = {} } = stored<OldRoad>('road')[0] ?? {}
  const [fight] = stored<{ current: { fighters: string[] } | null }>('fight')
  const tokens = Map.groupBy(
    stored<{ characterId: string; sceneId: string }>('token'),
    ({ characterId }) => characterId,
  )
  return ({ id, role }) => {
    if (role === 'template') return null
    if (role !== 'foe' && role !== 'bystander') {
      const group = others.find((each) => each.id === wayfarers[id]?.groupId)
      return group ? ref('ground', group.id) : inUse
    }
    if (!sceneId && fight?.current?.fighters.includes(id)) return inUse
    const maps = (tokens.get(id) ?? []).map((token) => token.sceneId).sort()
    return maps[0] && !maps.some((each) => each === sceneId) ? ref('scene', maps[0]) : inUse
  }
}

/** One in the undo history has been given the location of its own time already. */
export const characterWithLocation = (old: OldCharacter, { stored }: Upgrading): unknown =>
  'at' in old ? old : { ...old, at: locatorOf(stored)(old) }

/** The records that locations follow from, as they stood between two steps. */
class Past {
  private readonly kinds = new Map(
    ['character', 'stage', 'road', 'fight', 'token'].map((kind) => [
      kind,
      new Map<string, unknown>(),
    ]),
  )

  readonly stored = <Old>(kind: string): Old[] =>
    [...(this.kinds.get(kind)?.values() ?? [])] as Old[]

  apply(changes: Change[]): void {
    for (const { kind, id, after } of changes) {
      const records = this.kinds.get(kind)
      const value = records && after !== null && jsonIn(after)
      if (value) records?.set(id, value)
      else records?.delete(id)
    }
  }
}

const mayMoveAnyone = ({ kind, before, after }: Change): boolean =>
  ['stage', 'road', 'fight'].includes(kind) || (kind === 'token' && !(before && after))

function located(data: string | null, locate: Locator): string | null {
  const who = data && (jsonIn(data) as OldCharacter | undefined)
  return who ? JSON.stringify({ ...who, at: locate(who) }) : data
}

/** A step that changed the map in use moved people with it, and Undo must take them back. */
export function stepsWithLocations(steps: Step[], head: number, present: RecordText[]): Step[] {
  const past = new Past()
  past.apply(present.map(({ kind, id, data }) => ({ kind, id, before: null, after: data })))
  past.apply(inverted(steps.filter(({ id }) => id <= head).flatMap(({ changes }) => changes)))
  let is = locatorOf(past.stored)
  return steps.map((step) => {
    const was = is
    past.apply(step.changes)
    if (step.changes.some(mayMoveAnyone)) is = locatorOf(past.stored)
    const carried = (is === was ? [] : past.stored<OldCharacter>('character'))
      .filter(
        (who) => was(who)?.id !== is(who)?.id && !step.changes.some(({ id }) => id === who.id),
      )
      .map((who): Change => {
        const data = JSON.stringify(who)
        return { kind: 'character', id: who.id, before: data, after: data }
      })
    const changes = [...step.changes, ...carried].map((change) =>
      change.kind === 'character'
        ? { ...change, before: located(change.before, was), after: located(change.after, is) }
        : change,
    )
    return { ...step, changes }
  })
}
