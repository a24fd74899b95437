/** The quick reference: the game file's own text and tables, and those that follow from its rules. */
import type { Panel } from '@shared/blocks'
import { capitalised, numeral } from '@shared/words'
import { derivedText } from '../../core/content'
import { noteOf } from '../../core/effects'
import { openlyKnown } from '../../core/items/gear-views'
import { tablePanel, textBlock } from '../../core/view-parts'
import type { ActionSpec } from '../language/schema'
import { labelOf } from '../model/game'
import type { Table } from '../model/game'
import type { Model } from '../model/model'
import { actionSpecs } from '../model/phrasing'

function ownPanel(title: string, given: Model['spec']['reference'][string]): Panel {
  if (typeof given === 'string') return { title, blocks: given.trim().split(/\n+/).map(textBlock) }
  const [columns = [], ...rows] = given.map((row) => row.map(String))
  return tablePanel(title, columns, rows)
}

/** Only where every outcome is a plain range of totals. */
function outcomePanel(title: string, { outcomes, dice, add }: ActionSpec): Panel | [] {
  const tops = outcomes
    .slice(0, -1)
    .map(({ upTo, when }) => (when === undefined ? upTo : undefined))
  if (tops.length === 0 || !tops.every((top) => typeof top === 'number')) return []
  const highestFace = add === undefined && /^1?d(\d+)$/i.exec(String(dice))?.[1]
  const rows = outcomes.map(({ label, say }, place) => {
    const [below, top] = [tops[place - 1], tops[place]]
    const from = numeral((below ?? 0) + 1)
    const range =
      top === undefined
        ? from === highestFace
          ? from
          : `${from} or more`
        : top === (below ?? 0) + 1
          ? from
          : below === undefined
            ? `Up to ${numeral(top)}`
            : `${from}–${numeral(top)}`
    return [range, say && !say.includes('$') ? `${label}. ${say}` : label]
  })
  return tablePanel(
    title,
    [dice === undefined || String(dice).includes('$') ? 'Total' : String(dice), 'Outcome'],
    rows,
  )
}

export function reference({ spec, effects, goods }: Model, table: Table): Panel[] {
  const lists: [string, string[], (string | number)[][]][] = [
    [
      'Conditions',
      ['Condition', 'What it does'],
      table
        .content(effects.conditions)
        .all.map((each) => [
          each.name,
          noteOf(each) || derivedText(effects.conditions.derived(each)),
        ]),
    ],
    [
      'Gear',
      ['Item', 'Numbers'],
      openlyKnown(table, goods.items).map((item) => [
        capitalised(item.name),
        derivedText(goods.statsOf(item)),
      ]),
    ],
    ['Travel', ['Pace', 'Miles a day'], Object.entries(spec.travel.paces)],
  ]
  return [
    ...Object.entries(spec.reference).map(([title, given]) => ownPanel(title, given)),
    ...actionSpecs(spec).flatMap(({ key, action }) => outcomePanel(labelOf(key, action), action)),
    ...lists.filter(([, , rows]) => rows.length > 0).map((list) => tablePanel(...list)),
  ]
}
