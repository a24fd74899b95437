import type { mapShellRequests } from '@shared/contract/map'
import { refuse } from '@shared/refusal'
import type { Service } from '../core/handlers'
import { addPicture, chunkResponse, tileResponse } from './pictures'
import { route } from '../core/protocol'

export const mapService: Service<typeof mapShellRequests> = (shell) => {
  route('gm', 'tile', (parts) => tileResponse(shell.host.store, parts))
  route('gm', 'chunk', (parts) => chunkResponse(shell.host.store, parts))
  return {
    'picture.add': (source) => addPicture(shell, source),
    'picture.isCut': ({ hash }) => shell.host.store.pictures.isCut(hash),
    'picture.keepTiles'({ hash, tiles }) {
      const { store } = shell.host
      if (!store.pictures.info(hash)) refuse('That picture is not in this campaign.')
      store.transaction(() => {
        for (const tile of tiles) store.pictures.keepTile(hash, tile, tile.bytes)
      })
    },
  }
}
