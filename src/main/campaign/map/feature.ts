import { fighters, present } from '@main/rules/core/table'
import type { mapRequests } from '@shared/contract/map'
import { isHex } from '@shared/geometry/grid'
import type { Picture } from '@shared/map/pictures'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import { stage } from '../core/records'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { edit, edits } from './edits'
import { revealedOf } from './fog'
import { followCharacters } from './follow-characters'
import { comeOnto } from './going'
import { glowsOn } from './light'
import { lineOfFire } from './line-of-fire'
import { reachView, routeView } from './moving'
import { marks, PARTS, sceneInUse, scenes } from './records'
import { fitGrid, keepTokensOn, relay, setPicture } from './refit'
import { addSampleMaps } from './sample'
import { addScene, removeScene, siteOf, tell, titleOf } from './scenes'
import { inSightOf, rememberSight } from './sight'
import { terrainOf } from './terrain'
import { stir } from './tokens'
import { douseTorchAction, lightTorchAction, torches, torchPhrase, torchTimer } from './torches'
import { tokensView } from './views'
import { wallsOf } from './walls'

function storedPicture({ store }: CampaignTable, hash: string): Picture {
  const { width, height } = store.pictures.info(hash) ?? refuse('That picture is no longer here.')
  return { hash, width, height }
}

export const mapFeature: Feature<typeof mapRequests> = {
  kinds: () => [scenes, stage, torches, ...PARTS],
  actions: [lightTorchAction, douseTorchAction],
  phrases: [torchPhrase],
  timers: [torchTimer],
  addSample: addSampleMaps,
  followUp(table) {
    if (table.onMap?.template) table.records.remove(marks, table.onMap.template)
    followCharacters(table)
    rememberSight(table)
  },
  handlers: {
    ...edits,
    'map.scene': view(({ records }, { scene }) => records.find(scenes, scene) ?? null),
    'map.terrain': view(({ records }, { scene }) => terrainOf(records, scene)),
    'map.walls': view(({ records }, { scene }) => wallsOf(records, scene)),
    'map.marks': view(({ records }, { scene }) => records.allWith(marks, 'sceneId', scene)),
    // A window may still be watching a scene that has just been removed.
    'map.tokens': view((table, { scene }) =>
      table.records.find(scenes, scene)
        ? tokensView(table, scene)
        : { sceneId: scene, tokens: [], absent: [] },
    ),
    'map.revealed': view(({ records }, { scene: id }) => {
      const scene = records.find(scenes, id)
      return scene ? revealedOf(records, scene) : null
    }),
    'map.inSight': view((table, { scene: id }) => {
      const scene = table.records.find(scenes, id)
      return scene ? inSightOf({ records: table.records, table, scene }) : null
    }),
    'map.glows': view((table, { scene: id }) => {
      const scene = table.records.find(scenes, id)
      return scene ? glowsOn({ records: table.records, table, scene }) : []
    }),
    'map.reach': view((table, { id }) => reachView(table, id)),
    'map.lineOfFire': view((table, { from, to }) => lineOfFire(table, from, to)),
    'map.route': view((table, { id, to }) => routeView(table, id, to)),

    'scene.create': command('Add a map', (table, { shape, isForNow }) => {
      const kind = isHex({ shape, diagonals: 'one' }) ? 'Hex' : shape === 'none' ? 'Open' : 'Square'
      const scene = addScene(table, { name: `${kind} map`, shape })
      tell(table, `${titleOf(scene)} is added.`)
      const cast = table.fight && sceneInUse(table) ? fighters(table) : present(table)
      if (isForNow || table.fight) comeOnto(siteOf(table, scene.id), cast)
      table.label = `Add ${scene.name}`
      return scene.id
    }),
    'scene.set': edit('Change the settings', (table, { scene, settings }) => {
      const site = siteOf(table, scene)
      const { grid } = site.scene
      Object.assign(site.scene, settings)
      if (site.scene.grid.shape !== grid.shape) relay(site, grid)
      else if (settings.columns ?? settings.rows) keepTokensOn(site)
      stir(site.records)
    }),
    'scene.setPicture': edit('Change the picture', (table, { scene, hash }) =>
      setPicture(siteOf(table, scene), hash === null ? null : storedPicture(table, hash)),
    ),
    'scene.fit': edit('Fit the grid', (table, { scene, pixelsPerCell, corner }) =>
      fitGrid(siteOf(table, scene), pixelsPerCell, corner),
    ),
    'scene.remove': command('Remove a map', (table, { scene: id }) => {
      const { scene } = siteOf(table, id)
      removeScene(table, scene)
      table.label = `Remove ${scene.name}`
      tell(table, `${titleOf(scene)} is removed.`)
    }),

    'portrait.view': view((table, { id }) => table.find(id)?.portrait ?? null),
    'portrait.set': command('Change a portrait', (table, { id, hash }) => {
      table.character(id).portrait = hash && storedPicture(table, hash).hash
    }),
  },
}
