/** The rooms of a sample campaign, from `resources/samples/<ruleset>/rooms.json`. */
import { z } from 'zod'
import type { CampaignTable } from '../core/campaign-table'
import { sampleFile, samplePage as page } from '../core/samples'
import { scenes } from '../map/records'
import { addScene } from '../map/scenes'
import { randomTables } from '../road/calendar-records'
import { places } from '../road/records'
import { addRoom, addToPage, placeRoom } from './keying'

const sampleSite = z.strictObject({
  /** By name. One that the sample does not draw is added undrawn. */
  map: z.string(),
  /** On the overland, by name. */
  place: z.string().optional(),
  /** The random table of what wanders there, by name. */
  wandering: z.string().optional(),
  page,
  rooms: z.array(
    z.strictObject({
      key: z.string(),
      title: z.string(),
      page,
      at: z.tuple([z.number(), z.number()]).optional(),
    }),
  ),
})

export function addSampleRooms(table: CampaignTable): void {
  const { records, ruleset } = table
  for (const site of sampleFile(ruleset, 'rooms', z.array(sampleSite)) ?? []) {
    const scene =
      records.all(scenes).find(({ name }) => name === site.map) ??
      addScene(table, { name: site.map, isDrawn: false })
    scene.placeId = records.all(places).find(({ name }) => name === site.place)?.id ?? null
    scene.wandering.tableId =
      records.all(randomTables).find(({ name }) => name === site.wandering)?.id ?? null
    addToPage(scene, site.page)
    for (const { key, title, page: text, at } of site.rooms) {
      const room = addRoom(table, scene.id, { key, title, text })
      if (at) placeRoom(table, room, { x: at[0], y: at[1] })
    }
  }
}
