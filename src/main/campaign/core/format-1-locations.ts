/** Format 1 kept no locations. They are worked out from its tokens and its map in use. */
import type { Upgrading } from '@main/rules/core/records'
import { ref } from '@shared/ref'
import type { Ref } from '@shared/ref'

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

function locationOf({ id, role }: { id: string; role: string }, { stored }: Upgrading): Ref | null {
  if (role === 'template') return null
  const { sceneId = null } = stored<OldStage>('stage')[0] ?? {}
  const { at: inUse } = stageWithLocation({ sceneId })
  if (role !== 'foe' && role !== 'bystander') {
    const { others = [], wayfarers = {} } = stored<OldRoad>('road')[0] ?? {}
    const group = others.find((each) => each.id === wayfarers[id]?.groupId)
    return group ? ref('ground', group.id) : inUse
  }
  const [fight] = stored<{ current: { fighters: string[] } | null }>('fight')
  if (!sceneId && fight?.current?.fighters.includes(id)) return inUse
  const maps = stored<{ characterId: string; sceneId: string }>('token')
    .filter(({ characterId }) => characterId === id)
    .map((token) => token.sceneId)
  return maps[0] && !maps.some((each) => each === sceneId) ? ref('scene', maps[0]) : inUse
}

export const characterWithLocation = (
  old: { id: string; role: string },
  upgrading: Upgrading,
): unknown => ({ ...old, at: locationOf(old, upgrading) })
