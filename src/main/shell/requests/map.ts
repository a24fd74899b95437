import type { mapShellRequests } from '@shared/contract/map'
import { refuse } from '@shared/refusal'
import type { Service } from '../handlers'
import { addPicture, tileResponse } from '../pictures'
import { route } from '../protocol'

export const mapService: Service<typeof mapShellRequests> = (desk) => {
  route('gm', 'tile', (parts) => tileResponse(desk.campaign.dispatcher.store, parts))
  return {
    'picture.add': (source) => addPicture(desk, source),
    'picture.isCut': ({ hash }) => desk.campaign.dispatcher.store.pictures.isCut(hash),
    'picture.keepTiles'({ hash, tiles }) {
      const { store } = desk.campaign.dispatcher
      if (!store.pictures.info(hash)) refuse('That picture is not in this campaign.')
      store.transaction(() => {
        for (const tile of tiles) store.pictures.keepTile(hash, tile, tile.bytes)
      })
    },
  }
}
