/** Changing one of a character's numbers from the command bar. */
import type { TableAction } from '@main/rules/core/action'
import { askNumber, askText, title } from '@main/rules/core/ask'
import { accepted, fieldNamed } from '@main/rules/core/fields'
import { someone } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
import type { Answers } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { numeral, readNumber } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { fieldWithKey, setField } from './fields'

export const adjustAction: TableAction<CampaignTable> = {
  id: 'adjust',
  label: 'Change a number',
  *run(table, { actor = '', answers }) {
    const who = table.character(actor)
    const field = fieldWithKey(table, yield* askText({ key: 'field', label: 'Which number' }))
    // A change is kept as a change, so that it still is one when an earlier step is corrected.
    const isChange = answers?.by !== undefined
    const label = isChange ? `${field.label} changes by` : field.label
    const typed = yield* askNumber({ key: isChange ? 'by' : 'value', label, fractional: true })
    const value = isChange ? Number(field.read(who)) + typed : typed
    yield* title(`Set ${who.name}’s ${field.label}`)
    setField(table, who, field, value)
  },
}

export const adjustPhrase: Phrase<CampaignTable> = {
  example: 'pib -2 hp',
  meaning: 'Change anyone’s number. Without a sign, or after “=”, it is set instead.',
  read(words, table) {
    const opening = someone(words, table)
    if (!opening) return
    const { found: who, rest } = opening
    const amount = rest.find((word) => readNumber(word.replace(/^=/, '')) !== undefined)
    const name = rest.filter((word) => word !== amount && word !== '=').join(' ')
    if (amount === undefined || name === '') return
    const field = fieldNamed(table.ruleset.fields(table), name)
    const before = field?.read(who)
    if (!field || typeof before !== 'number') refuse(`${who.name} has no number called “${name}”.`)

    const isChange = /^[+−–-]/.test(amount.normalize('NFKC')) && !rest.includes('=')
    const typed = readNumber(amount.replace(/^=/, '')) ?? 0
    const value = accepted(field, isChange ? before + typed : typed)
    const answers: Answers = isChange
      ? { field: field.key, by: typed }
      : { field: field.key, value }
    return {
      summary: `${who.name}: ${field.label} from ${numeral(before)} to ${numeral(Number(value))}`,
      call: { id: adjustAction.id, actor: who.id, answers },
      instant: true,
    }
  },
}
