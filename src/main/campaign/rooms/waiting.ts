/** Those whom a room's page puts there. They are not in play until they are brought in. */
import type { Character } from '@main/rules/core/character'
import type { Procedure } from '@main/rules/core/procedure'
import { unattended } from '@main/rules/core/road/unattended'
import { MOST_FOES } from '@shared/characters'
import { withoutSecrets } from '@shared/markdown/secrets'
import { folded, listed } from '@shared/words'
import { anyone } from '../characters/bestiary'
import { summon } from '../characters/summon'
import type { CampaignTable } from '../core/campaign-table'
import { namesakes } from '../core/links'
import { bringOn } from '../map/arrivals'
import { partId, tokens } from '../map/records'
import { siteOf } from '../map/scenes'
import { amountOf } from '../pages/bring-in'
import { linkTarget } from '../pages/pages'
import { groundOfRoom, isPlaced, musterIn } from './locations'
import { mentionsIn } from './mentions'
import type { Mention } from './mentions'
import type { Room } from './records'

export interface Waiting extends Mention {
  creature: Character
  /** Only a secret passage speaks of them, so entering does not show them. */
  isHiding: boolean
  isBystander: boolean
}

/** The bestiary's kinds that are in a room because they live or work there. */
const PEACEABLE = ['townsfolk', 'lawmen', 'bystanders']

/** A person of the campaign is wherever they have been put, though a creature shares their name. */
function creatureNamed(table: CampaignTable, name: string): Character | undefined {
  const isPerson = namesakes(table, name).some(({ id }) => {
    const who = table.find(id)
    return who?.person && !who.drawnFrom
  })
  const link = isPerson ? undefined : linkTarget(table, name)?.creature
  return link && anyone(table, link.id)
}

export function waitingIn(table: CampaignTable, room: Pick<Room, 'text' | 'spent'>): Waiting[] {
  const open = mentionsIn(withoutSecrets(room.text)).map(({ name }) => folded(name))
  return mentionsIn(room.text).flatMap((mention) => {
    const name = folded(mention.name)
    const creature = !room.spent.includes(name) && creatureNamed(table, mention.name)
    if (!creature) return []
    const isBystander = PEACEABLE.includes(folded(creature.kind))
    return { ...mention, creature, isHiding: !open.includes(name), isBystander }
  })
}

export const waitingInWords = (waiting: Waiting[]): string =>
  listed(waiting.map(({ amount, name }) => (amount === '1' ? name : `${amount} × ${name}`)))

/** Puts them in play, in the room. Returns those of them who are not hiding. */
export function* bringIn(
  table: CampaignTable,
  room: Room,
  waiting = waitingIn(table, room),
): Procedure<Character[]> {
  const inPlainSight: Character[] = []
  const { inView } = table
  const ground = (table.inView = groundOfRoom(table, room))
  for (const { name, amount, creature, isHiding, isBystander } of waiting) {
    room.spent.push(folded(name))
    const count = Math.min(MOST_FOES, yield* unattended(amountOf(amount)))
    if (count < 1) continue
    const comers = yield* summon(table, creature, { count, isBystander })
    if (!isBystander) room.foes.push(...comers.map(({ id }) => id))
    if (!isHiding) inPlainSight.push(...comers)
    if (ground.id !== room.sceneId || !isPlaced(room)) continue
    bringOn(siteOf(table, room.sceneId), comers, musterIn(table.records, room))
    for (const { id } of comers)
      table.records.get(tokens, partId(room.sceneId, id)).isHidden = isHiding
  }
  table.inView = inView
  return inPlainSight
}
