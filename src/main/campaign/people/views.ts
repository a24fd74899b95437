import type { Character } from '@main/rules/core/character'
import { isDead } from '@main/rules/core/incapacity'
import { FIRST_GROUND, isAt, isOpenGround } from '@main/rules/core/location'
import { characterRef } from '@shared/log'
import type { PersonRow, PersonView, Whereabouts } from '@shared/people'
import { sameRef } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { inNaturalOrder } from '@shared/words'
import { everyPerson } from '../characters/named-in'
import type { CampaignTable } from '../core/campaign-table'
import { followLink, refTo } from '../core/links'
import { titleOf } from '../core/record-index'
import { roadState } from '../road/records'
import { locationOf } from '../rooms/locations'

function whereabouts({ records }: CampaignTable, at: Ref | null): Whereabouts | null {
  if (at && isOpenGround(at)) {
    const isHome = sameRef(at, FIRST_GROUND) || records.the(roadState).main.home
    return { to: null, name: isHome ? 'where the party began' : 'on the road' }
  }
  const found = at && records.at(at)
  return found ? { to: at, name: titleOf(found.of, found.value) ?? '' } : null
}

function personRow(table: CampaignTable, who: Character): PersonRow | undefined {
  if (!who.person) return undefined
  const { id, name, trueName, icon, portrait, isMet, role } = who
  const { metAt, ...person } = who.person
  return {
    id,
    icon,
    portrait,
    isMet,
    ...person,
    name: trueName || name,
    isDead: isDead(table, who),
    isFoe: role === 'foe',
    isHere: isAt(who, table.here),
    where: whereabouts(table, locationOf(table, who)),
  }
}

export const personRows = (table: CampaignTable): PersonRow[] =>
  everyPerson(table)
    .flatMap((who) => personRow(table, who) ?? [])
    .sort((a, b) => inNaturalOrder(a.name, b.name))

function dateMet({ store }: CampaignTable, who: Character): string {
  const meeting = store.log
    .scan({ about: characterRef(who) }, 'on')
    .find(({ tallies = [] }) =>
      tallies.some(({ verb, ref }) => verb === 'met' && ref?.id === who.id),
    )
  return meeting?.date ?? ''
}

export function personView(table: CampaignTable, id: string): PersonView | null {
  const who = table.find(id)
  const row = who && personRow(table, who)
  if (!who || !row) return null
  const faction = row.faction ? followLink(table, row.faction) : undefined
  const where = whereabouts(table, who.person?.metAt ?? null)
  return {
    ...row,
    factionPage: faction ? refTo(faction) : null,
    met: who.isMet ? { date: dateMet(table, who), where } : null,
  }
}
