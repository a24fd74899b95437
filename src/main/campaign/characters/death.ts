/** A death that the GM simply declares. */
import type { TableAction } from '@main/rules/core/action'
import { title } from '@main/rules/core/ask'
import { tallyOf, weightOfFall } from '@main/rules/core/audience'
import { fieldNamed } from '@main/rules/core/fields'
import { isDead } from '@main/rules/core/incapacity'
import { someone } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { setField } from './fields'

export const dieAction: TableAction<CampaignTable> = {
  id: 'declare-death',
  label: 'Die',
  *run(table, { actor = '' }) {
    const who = table.character(actor)
    if (isDead(table, who)) refuse(`${who.name} is dead already.`)
    const field = fieldNamed(table.ruleset.fields(table), 'Dead')
    if (typeof field?.read(who) !== 'boolean')
      refuse(`In this game death follows from harm: deal it, or change ${who.name}’s sheet.`)
    yield* title(`${who.name} dies`)
    setField(table, who, field, true, { isLogged: false })
    table.log({
      kind: 'character',
      audience: 'everyone',
      text: `${who.name} dies.`,
      tone: 'bad',
      who: [who],
      weight: weightOfFall(who),
      tallies: [tallyOf('died', who)],
    })
  },
}

export const diePhrase: Phrase<CampaignTable> = {
  example: 'pib dies',
  meaning: 'Where a sheet has a Dead box, ticks it.',
  read(words, table) {
    const { found: who, rest = [] } = someone(words, table) ?? {}
    if (!who || !['dies', 'is dead'].includes(folded(rest.join(' ')))) return undefined
    return { summary: `${who.name} dies`, call: { id: dieAction.id, actor: who.id } }
  },
}
