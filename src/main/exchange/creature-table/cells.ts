import { accepted } from '@main/rules/core/field-values'
import type { FieldInput, FieldValue } from '@shared/fields'
import { refuse } from '@shared/refusal'
import { quoted } from '@main/formats/core/text'
import type { Headed } from './headings'

type NumberInput = Extract<FieldInput, { kind: 'number' }>

const SPREADSHEET_ERROR = /^#(N\/A|NAME\?|[A-Z/0]+!)$/

/** A dash is how a stat block says "none". Text keeps its dashes. */
export const isEmptyFor = ({ input }: Headed, cell: string): boolean =>
  cell === '' || (input.kind !== 'text' && /^[-−–—]+$/.test(cell))

/** "18 (4d8)" and "15 (leather)" give a number, and say more of it. */
const REMARKED = /^([+−-]?\d+) ?\(.*\)$/s

/** "30 ft." is a number on some other scale. */
const MEASURE =
  /^\D{0,20}\d+ ?(ft|feet|foot|m|met(re|er)s?|yds?|yards?|sq|squares?|hex(es)?|['′"″])(?![a-z])/i

/** How much of a cell its field cannot hold, and the notes must. */
export function surplusIn({ input }: Headed, cell: string): 'some' | 'all' | undefined {
  if (input.kind !== 'number') return undefined
  return MEASURE.test(cell) ? 'all' : REMARKED.test(cell) ? 'some' : undefined
}

/** Takes off what a spreadsheet's number formats put on. */
function bareNumber(cell: string, input: NumberInput, hasDecimalCommas: boolean): FieldValue {
  const text = cell
    .normalize('NFKC')
    .replace(REMARKED, '$1')
    .replace(/^\$ ?| ?%$/g, '')
  if (/^[+-]?\d+(\.\d+)?e[+-]?\d+$/i.test(text)) return Number(text)
  if (/^[1-9]\d{0,2}(( \d{3})+([.,]\d+)?|(,\d{3}){2,}|(,\d{3})+\.\d+)$/.test(text)) {
    return text.replace(text.includes(' ') ? / /g : /,/g, '')
  }
  if (/^[1-9]\d{0,2}((\.\d{3}){2,}|(\.\d{3})+,\d+)$/.test(text)) return text.replaceAll('.', '')
  const [, whole, mark, rest] = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(text) ?? []
  if (!whole) return text
  const [small, large] = [Number(`${whole}.${rest}`), Number(`${whole}${rest}`)]
  const isDecimalMark = mark === (hasDecimalCommas ? ',' : '.')
  if (large > input.max || (input.fractional && isDecimalMark)) return small
  if (!isDecimalMark && !Number.isInteger(small)) return large
  return refuse(`${quoted(cell)} could be ${large} or ${small}. Write it without the separator.`)
}

/** A cell's text as its field's value, or a refusal that says why it cannot be. */
export function valueOf(field: Headed, cell: string, hasDecimalCommas = false): FieldValue {
  const { input } = field
  if (SPREADSHEET_ERROR.test(cell))
    refuse(`The cell holds the spreadsheet error ${cell}, not a value.`)
  if (input.kind === 'number') return accepted(field, bareNumber(cell, input, hasDecimalCommas))
  return accepted(
    field,
    input.kind === 'flag' ? cell.replace(/^([01])[.,]0+$/, '$1').replace(/^[✓✔☑]$/, 'yes') : cell,
  )
}
