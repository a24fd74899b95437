import type { TableAction } from '@main/rules/core/action'
import { pickCharacters } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { isDead } from '@main/rules/core/incapacity'
import { FIRST_GROUND, isAt, whereIs } from '@main/rules/core/location'
import { FOLLOW_UPS } from '@main/rules/core/road/road'
import { party } from '@main/rules/core/table'
import { IN_PLAY, sideOf } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { rollCall } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { recordsOf } from '../core/records'

export const isInPlay = ({ role, presence }: Character): boolean =>
  presence === 'present' && IN_PLAY.includes(role)

export const fetchAction: TableAction<CampaignTable> = {
  id: FOLLOW_UPS.fetch,
  label: 'Bring someone here',
  *run(table) {
    const { here } = table
    const away = table
      .characters(...IN_PLAY)
      .filter((who) => isInPlay(who) && !isAt(who, here) && !isDead(table, who))
    if (away.length === 0) refuse('Everyone is here already.')
    const comers = yield* pickCharacters({ key: 'who', label: 'Who comes', from: away })
    if (comers.length === 0) return
    for (const who of comers) who.at = here
    const text = `${rollCall(comers)} ${comers.length === 1 ? 'is' : 'are'} here.`
    table.log({ kind: 'character', text, who: comers, audience: 'gm' })
  },
}

/** Whoever comes back from being away, or out of the reserve, finds the party where it now is. */
export function followReturns(table: CampaignTable): void {
  const returning = table.records
    .editsOf(recordsOf(table.ruleset).characters)
    .flatMap(({ value, was }) => (value && !isInPlay(was) ? value : []))
    .filter((who) => isInPlay(who) && (sideOf(who) === 'party' || !who.at))
  if (returning.length === 0) return
  const hosts = party(table).filter((who) => isInPlay(who) && !returning.includes(who))
  const host = hosts.find((who) => isAt(who, table.here)) ?? hosts[0]
  for (const who of returning) who.at = host ? whereIs(host) : (who.at ?? FIRST_GROUND)
}
