import { askText, choose } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { GAUGE_TOP, isCrazed } from '../model/game'
import type { Character, Table } from '../model/game'

const AFTER_BREAKDOWN = 15
const FLOOR_RISE = 3

/** `named` is whoever the cause names. */
export function gainMadness(
  table: Table,
  actor: Character,
  amount: number,
  cause = '',
  named: Character[] = [],
): void {
  const { sheet, name, id } = actor
  const gained = Math.min(amount, GAUGE_TOP - sheet.madness)
  if (gained <= 0) return
  sheet.madness += gained
  const crazed = isCrazed(actor)
  table.log({
    kind: 'character',
    audience: 'everyone',
    text: `${name} gains ${gained} Madness${cause && ` ${cause}`}, and is at ${sheet.madness}${crazed ? ': crazed' : ''}.`,
    tone: crazed ? 'bad' : 'arcane',
    weight: crazed ? 'grave' : undefined,
    who: [actor, ...named],
    tallies: [{ verb: 'gained', what: 'Madness', amount: gained, who: actor }],
    ...(crazed && { button: { label: 'Breakdown', call: { id: 'breakdown', actor: id } } }),
  })
}

export const curableMadness = ({ sheet }: Character): number =>
  Math.max(0, sheet.madness - sheet.madnessFloor)

/** Returns how much was lost, which stops at the permanent floor. */
export function loseMadness(actor: Character, amount: number): number {
  const lost = Math.min(amount, curableMadness(actor))
  actor.sheet.madness -= lost
  return lost
}

/** A full Madness Meter ends an Investigator's career, unless a new Story carries the weight. */
export function* breakdown(table: Table, actor: Character): Procedure {
  const { sheet, name } = actor
  const floor = sheet.madnessFloor + FLOOR_RISE
  const retirement = { value: 'retire', label: 'Retires' }
  const psychosis = { value: 'story', label: 'Takes a psychosis', hint: `Floor rises to ${floor}` }
  const options = floor > AFTER_BREAKDOWN ? [retirement] : [psychosis, retirement]
  const fate = yield* choose({ key: 'fate', label: name, options, fallback: options[0]?.value })
  if (fate === 'retire') {
    sheet.fate = 'retired'
    actor.presence = 'away'
    const text = `${name}’s mind gives way, and they are retired.`
    return table.log({
      kind: 'character',
      audience: 'everyone',
      text,
      tone: 'bad',
      weight: 'grave',
      who: [actor],
    })
  }
  const story = yield* askText({ key: 'story', label: 'The new Story', fallback: 'Night terrors' })
  sheet.stories.push(story)
  sheet.madnessFloor = floor
  sheet.madness = AFTER_BREAKDOWN
  const text = `${name} takes the Story “${story}”. Madness falls to ${sheet.madness}, and will never be below ${floor}.`
  table.log({
    kind: 'character',
    audience: 'everyone',
    text,
    tone: 'arcane',
    weight: 'grave',
    who: [actor],
  })
}
