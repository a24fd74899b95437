/** Changing one of a character's numbers from the command bar. */
import { askNumber, askText, title } from '@main/rules/core/ask'
import { accepted, fieldNamed } from '@main/rules/core/fields'
import { someone } from '@main/rules/core/phrase'
import { refuse } from '@shared/refusal'
import { numeral, readNumber } from '@shared/words'
import type { CampaignAction, CampaignPhrase } from '../core/context'
import { fieldWithKey, setField } from './fields'

export const adjustAction: CampaignAction = {
  id: 'adjust',
  label: 'Change a number',
  *run(context, { actor = '' }) {
    const who = context.table.character(actor)
    const field = fieldWithKey(context, yield* askText({ key: 'field', label: 'Which number' }))
    const value = yield* askNumber({ key: 'value', label: field.label, fractional: true })
    yield* title(`Set ${who.name}’s ${field.label}`)
    setField(context, who, field, value)
  },
}

export const adjustPhrase: CampaignPhrase = {
  example: 'pib -2 hp',
  meaning: 'Change anyone’s number. Without a sign, or after “=”, it is set instead.',
  read(words, { ruleset, table }) {
    const opening = someone(words, table)
    if (!opening) return
    const { found: who, rest } = opening
    const amount = rest.find((word) => readNumber(word.replace(/^=/, '')) !== undefined)
    const name = rest.filter((word) => word !== amount && word !== '=').join(' ')
    if (amount === undefined || name === '') return
    const field = fieldNamed(ruleset.fields(table), name)
    const before = field?.read(who)
    if (!field || typeof before !== 'number') refuse(`${who.name} has no number called “${name}”.`)

    const isChange = /^[+−–-]/.test(amount.normalize('NFKC')) && !rest.includes('=')
    const typed = readNumber(amount.replace(/^=/, '')) ?? 0
    const value = accepted(field, isChange ? before + typed : typed)
    return {
      summary: `${who.name}: ${field.label} from ${numeral(before)} to ${numeral(Number(value))}`,
      call: { id: adjustAction.id, actor: who.id, answers: { field: field.key, value } },
      instant: true,
    }
  },
}
