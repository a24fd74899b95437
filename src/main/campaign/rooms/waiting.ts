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
}

export function waitingIn(table: CampaignTable, room: Pick<Room, 'text' | 'spent'>): Waiting[] {
  const open = mentionsIn(withoutSecrets(room.text)).map(({ name }) => folded(name))
  return mentionsIn(room.text).flatMap((mention) => {
    const name = folded(mention.name)
    const link = !room.spent.includes(name) && linkTarget(table, mention.name)?.creature
    return link
      ? { ...mention, creature: anyone(table, link.id), isHiding: !open.includes(name) }
      : []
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
  for (const { name, amount, creature, isHiding } of waiting) {
    room.spent.push(folded(name))
    const count = Math.min(MOST_FOES, yield* unattended(amountOf(amount)))
    if (count < 1) continue
    const foes = yield* summon(table, creature, { count })
    room.foes.push(...foes.map(({ id }) => id))
    if (!isHiding) inPlainSight.push(...foes)
    if (ground.id !== room.sceneId || !isPlaced(room)) continue
    bringOn(siteOf(table, room.sceneId), foes, musterIn(table.records, room))
    for (const { id } of foes)
      table.records.get(tokens, partId(room.sceneId, id)).isHidden = isHiding
  }
  table.inView = inView
  return inPlainSight
}
