/** Changing one of a character's numbers from the command bar. */
import type { TableAction } from '@main/rules/core/action'
import { askNumber, askText, title } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { accepted } from '@main/rules/core/field-values'
import { fieldNamed } from '@main/rules/core/fields'
import type { Field } from '@main/rules/core/fields'
import { nested } from '@main/rules/core/nested'
import { someone } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
import type { Answers } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { numeral, readNumber } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { procedureFor } from '../core/procedures'
import { fieldWithKey, setField } from './fields'

/** A gauge is filled or emptied by too large a change. Anything else, such as a purse, refuses it. */
export function changed(table: CampaignTable, who: Character, field: Field, by: number): number {
  const value = (field.changesFrom?.(who) ?? Number(field.read(who))) + by
  const { gauges } = table.ruleset.views.standing(table, who)
  const gauge = gauges.find((each) => each.field === field.key)
  if (!gauge?.fillsUp) return value
  return Math.max(0, Math.min(gauge.max, value))
}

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
    const value = isChange ? changed(table, who, field, typed) : typed
    yield* title(`Set ${who.name}’s ${field.label}`)
    const before = field.read(who)
    setField(table, who, field, value, { offersFollowUp: false })
    const followUp = field.followUp?.(who, before, table)
    if (followUp) yield* nested('after', procedureFor(table, followUp.call))
  },
}

/** "Gains 100 xp" is "+100 xp". */
function withSign(words: string[]): string[] {
  const [verb = '', amount = '', ...name] = words
  const sign = /^(re)?gains?$/i.test(verb) ? '+' : /^loses?$/i.test(verb) ? '-' : ''
  return sign && /^\d/.test(amount) ? [sign + amount, ...name] : words
}

export const adjustPhrase: Phrase<CampaignTable> = {
  example: 'pib -2 hp',
  meaning: 'Change anyone’s number. Without a sign, or after “=”, it is set instead.',
  read(words, table) {
    const opening = someone(words, table)
    if (!opening) return
    const [who, rest] = [opening.found, withSign(opening.rest)]
    const amount = rest.find((word) => readNumber(word.replace(/^=/, '')) !== undefined)
    const name = rest.filter((word) => word !== amount && word !== '=').join(' ')
    if (amount === undefined || name === '') return
    const field = fieldNamed(table.ruleset.fields(table), name)
    const before = field?.read(who)
    if (!field || typeof before !== 'number') refuse(`${who.name} has no number called “${name}”.`)

    const isChange = /^[+−–-]/.test(amount.normalize('NFKC')) && !rest.includes('=')
    const typed = readNumber(amount.replace(/^=/, '')) ?? 0
    const value = accepted(field, isChange ? changed(table, who, field, typed) : typed)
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
