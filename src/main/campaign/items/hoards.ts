import type { Hoard } from '@main/rules/core/gear'
import { hoardPanel } from '@main/rules/core/items/gear-views'
import { holderAt, holderOfHoard, locationAnswer, STASH } from '@main/rules/core/items/holders'
import { lotText } from '@main/rules/core/items/transfer'
import { isOpenGround } from '@main/rules/core/location'
import { LONGEST_NAME } from '@shared/characters'
import type { HoardsView } from '@shared/contract/items'
import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { placeAnswered, placeOptions } from './places'

const WITH_THE_PARTY = 'party'

/** What was left by the roadside is out of mind, unless the party is still there. */
export function hoardsView(table: CampaignTable): HoardsView {
  const stored = table.records.all(table.ruleset.gear.hoards)
  const others = stored
    .filter(({ id, at }) => id !== STASH.id && !(at && isOpenGround(at)))
    .sort((a, b) => Number(b.isParty) - Number(a.isParty))
  const hoards = [holderAt(table, STASH), ...others.map(holderOfHoard)].flatMap((holder) => {
    if (!holder.hoard) return []
    const { id, name, at, isParty, limit } = holder.hoard
    const where = isParty ? WITH_THE_PARTY : at ? locationAnswer(at) : ''
    return {
      id,
      name: capitalised(name),
      where,
      limit,
      panel: hoardPanel(table, holder),
      isFixed: id === STASH.id || name === '',
    }
  })
  const places = [
    { value: WITH_THE_PARTY, label: `With the ${table.ruleset.words.party}` },
    { value: '', label: 'Nowhere yet' },
    ...placeOptions(table),
  ]
  return { hoards, places }
}

export function moveHoard(table: CampaignTable, hoard: Hoard, where: string): void {
  if (hoard.id === STASH.id || hoard.name === '')
    refuse('That stays where it is. Take what is in it.')
  hoard.isParty = where === WITH_THE_PARTY
  hoard.at = hoard.isParty ? null : placeAnswered(table, where)
  table.label = `Move ${hoard.name}`
}

export function createHoard(table: CampaignTable, typed: string, where: string): string {
  const { hoards } = table.ruleset.gear
  const name = typed.replace(/\s+/g, ' ').trim() || 'hoard'
  if (name.length > LONGEST_NAME) refuse(`A name can be ${LONGEST_NAME} letters long.`)
  const limit = table.ruleset.gear.limitOf?.(table, name)
  const hoard = table.records.put(hoards, hoards.schema.parse({ id: table.newId(), name, limit }))
  moveHoard(table, hoard, where)
  table.label = `Add ${name}`
  return hoard.id
}

export function removeHoard(table: CampaignTable, hoard: Hoard): void {
  const name = capitalised(hoard.name) || 'What lay on the ground'
  table.label = `Remove ${name}`
  table.log({
    kind: 'ruling',
    audience: 'gm',
    text: `${name} is gone, with ${lotText(table, hoard)} in it.`,
  })
  table.records.remove(table.ruleset.gear.hoards, hoard.id)
}
