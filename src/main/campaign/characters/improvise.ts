/** Making up a foe on the spot. */
import type { TableAction } from '@main/rules/core/action'
import { askText, title } from '@main/rules/core/ask'
import { accepted } from '@main/rules/core/field-values'
import { fieldNamed } from '@main/rules/core/fields'
import type { Field } from '@main/rules/core/fields'
import { seeded } from '@main/rules/core/dice/random'
import type { Phrase } from '@main/rules/core/phrase'
import type { FieldValue } from '@shared/fields'
import { refuse } from '@shared/refusal'
import { folded, readNumber } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { writeField } from './fields'
import { namesOf, numberedName, suggestName } from './names'
import { enter } from './summon'

interface Improvised {
  name: string
  values: [Field, FieldValue][]
}

/** "Old Ferryman att 9 weapon wood axe": a name, then fields, each followed by its value. */
function readImprovised(table: CampaignTable, line: string): Improvised {
  const words = line.split(/\s+/).filter(Boolean)
  const fields = table.ruleset.fields(table)
  const parts: { field?: Field; words: string[] }[] = [{ words: [] }]
  for (const [index, word] of words.entries()) {
    const [field, next] = [fieldNamed(fields, word), words[index + 1]]
    const isNumberNext = readNumber(next ?? '') !== undefined
    // A number must follow a number's name, so that "Fire Elemental" is only a name.
    const fits = field?.input.kind === 'number' ? isNumberNext : index > 0 && next !== undefined
    if (field && fits) parts.push({ field, words: [] })
    else if (isNumberNext && index > 0) {
      refuse(`A ${table.ruleset.name} character has no “${word}” to set.`)
    } else parts.at(-1)?.words.push(word)
  }
  return {
    name: parts[0]?.words.join(' ') ?? '',
    values: parts.flatMap(({ field, words: value }): Improvised['values'] =>
      field ? [[field, accepted(field, value.join(' '))]] : [],
    ),
  }
}

export const improviseAction: TableAction<CampaignTable> = {
  id: 'improvise',
  label: 'Improvise a foe',
  *run(table) {
    const { ruleset } = table
    const line = yield* askText({ key: 'line', label: 'Name and numbers', fallback: '' })
    const { name, values } = readImprovised(table, line)
    // Seeded by the history, so that the name stays the same from the preview to the log.
    const suggested = suggestName(ruleset, seeded(table.store.history.head))
    const sheet = ruleset.sheet.parse({})
    // Written as a bestiary entry, where "hp 7" is how tough it is and not how hurt.
    const foe = table.add({
      name: numberedName(name || suggested, namesOf(table.charactersAt(table.inView)), true),
      role: 'template',
      sheet,
    })
    for (const [field, value] of values) writeField(table, foe, field, value)
    Object.assign(foe, { role: 'foe', at: table.inView })
    yield* title(`Improvise ${foe.name}`)
    yield* enter(table, [foe])
  },
}

export const improvisePhrase: Phrase<CampaignTable> = {
  example: 'npc Ferryman hp 7',
  meaning: 'Make up a foe, with any numbers. Leave out the name to be given one.',
  read([first = '', ...rest], table) {
    if (folded(first) !== 'npc') return
    const line = rest.join(' ')
    const { name, values } = readImprovised(table, line)
    const numbers = values.map(([field, value]) => `${field.label} ${value}`)
    return {
      summary: [`Improvise ${name || 'a stranger'}`, ...numbers].join(', '),
      call: { id: improviseAction.id, answers: { line } },
      instant: true,
    }
  },
}
