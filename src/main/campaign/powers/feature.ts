import { named, someone } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
import { diceAhead, isDice } from '@main/rules/core/verb-phrase'
import type { powerRequests } from '@shared/contract/powers'
import { refuse } from '@shared/refusal'
import { rollCall } from '@shared/words'
import { powerButton } from '../characters/power-list'
import type { CampaignTable } from '../core/campaign-table'
import { view } from '../core/feature'
import type { Feature } from '../core/feature'
import { groupIn } from '../groups/members'
import { powerActions } from './actions'
import { offeredPowers } from './offers'

const powerPhrase: Phrase<CampaignTable> = {
  example: 'ghoul uses paralysing touch on pib',
  meaning: 'One of a creature’s own powers, on anyone or on a group.',
  read(words, table) {
    const { found: who, rest: [verb = '', ...rest] = [] } = someone(words, table) ?? {}
    const power = who && /^uses?$/i.test(verb) && named(rest, who.powers, ({ name }) => [name])
    if (!who || !power) return undefined
    const naming = power.rest.slice(/^(on|at)$/i.test(power.rest[0] ?? '') ? 1 : 0)
    const one = someone(naming, table)
    const aim = groupIn(table, naming) ?? {
      found: one ? [one.found] : [],
      rest: one?.rest ?? naming,
    }
    if (!aim.rest.every(isDice)) refuse(`Nobody here is called “${aim.rest.join(' ')}”.`)
    const [first, ...others] = aim.found
    if (!first && aim.rest.length < naming.length)
      refuse(`“${naming[0]}” is nobody who is here and alive.`)
    const { call } = powerButton(who, power.found, first?.id)
    const also = others[0] && { also: others.map(({ id }) => id) }
    return {
      summary: `${who.name} uses ${power.found.name}${first ? ` on ${rollCall(aim.found)}` : ''}`,
      call: { ...call, answers: { ...call.answers, ...also, ...diceAhead(aim.rest) } },
    }
  },
}

export const powerFeature: Feature<typeof powerRequests> = {
  actions: powerActions,
  phrases: [powerPhrase],
  handlers: { 'powers.offered': view(offeredPowers) },
}
