import type { Cast, TableFormat } from '@shared/imports'
import { send } from '../api/bridge'
import { inform } from '../api/messages'

export async function saveCreatures(cast: Cast, format: TableFormat): Promise<void> {
  const name = await send('export.creatures', { cast, format })
  if (name) inform(`Saved ${name}.`)
}
