/** Changes to the players' view, as text for the bridge. */
import { WIRES } from '../map/wire'
import type { PlayerView } from './view'

type Changes = Partial<PlayerView>

function withFog(changes: Changes, convert: (region: unknown) => unknown): Changes {
  const { stage } = changes
  if (stage?.kind !== 'scene') return changes
  const fog = { revealed: convert(stage.revealed), inSight: convert(stage.inSight) }
  return { ...changes, stage: Object.assign({ ...stage }, fog) }
}

export const packChanges = (changes: Changes): string =>
  JSON.stringify(withFog(changes, WIRES.region.pack))

export const unpackChanges = (text: string): Changes =>
  withFog(JSON.parse(text) as Changes, WIRES.region.unpack)
