/** One and one: the player takes a positive modifier, and the Moderator a negative one. */
import type { Prompt } from '@shared/actions'
import type { Term } from '@shared/explained'
import { capitalised, signed } from '@shared/words'
import { askNumber, askText, choose, toggles } from '../../core/ask'
import { derivedText } from '../../core/content'
import type { Procedure } from '../../core/procedure'
import type { Character, Table } from '../model/game'
import { equipmentAtWork, tables } from '../model/tables'
import { things } from '../model/things'
import { altered, alters, modifierInWords, offersTo, readModifiers, worth } from './offers'
import type { Offer, Situation } from './offers'

type Extras = NonNullable<Situation['extras']>

export const darknessAt = ({ board }: Table, { id }: Character): string[] =>
  board?.isInDark(id) ? ['Darkness'] : []

/** What the surroundings put on the table for everyone. Darkness and the like stay for the scene. */
export function* askCircumstances(table: Table, usual: string[] = []): Procedure<Extras> {
  const { circumstances } = tables()
  const ticked = yield* toggles({
    key: 'circumstances',
    label: '',
    options: circumstances.map((each) => ({ value: each.name, label: modifierInWords(each) })),
    shown: 2,
    fallback: [...new Set([...table.memory.circumstances, ...usual])],
  })
  const holding = circumstances.filter(({ name }) => ticked.includes(name))
  // What only this roll suggested, as a dark corner of a map does, is not kept for the next.
  const isKept = (name: string): boolean =>
    !usual.includes(name) || table.memory.circumstances.includes(name)
  table.memory.circumstances = holding
    .filter(({ name, lasts }) => lasts && isKept(name))
    .map(({ name }) => name)
  const negotiated = yield* askText({
    key: 'negotiated',
    label: 'Negotiated modifiers',
    placeholder: 'Rain −3, crowbar +2',
    fallback: '',
    tucked: true,
  })
  return [...holding, ...readModifiers(negotiated)]
}

/** Where one actor's questions go when several roll at once. */
interface Placing {
  inGroup?: boolean
  tucked?: boolean
}

function* takeOne(prompt: Prompt, offers: Offer[], laidOut: boolean): Procedure<Term[]> {
  if (offers.length === 0) return []
  const ranked = offers.toSorted((one, other) => Math.abs(worth(other)) - Math.abs(worth(one)))
  const distinct = new Map(ranked.map((offer) => [modifierInWords(offer), offer]))
  const [best = 'none'] = [...distinct].find(([, offer]) => offer.applies && worth(offer)) ?? []
  const options = [...distinct].map(([value, offer]) => ({
    value,
    label: `${offer.name} ${signed(worth(offer))}`,
    hint: offer.alteredBy && `${offer.alteredBy.source} alters it from ${signed(offer.value)}`,
  }))
  const chosen = yield* choose({
    ...prompt,
    options: [...options, { value: 'none', label: 'None' }],
    fallback: best,
    laidOut,
  })
  const taken = distinct.get(chosen)
  if (!taken) return []
  return [{ source: taken.name, value: taken.value }, ...(taken.alteredBy ? [taken.alteredBy] : [])]
}

/** The terms of an actor's roll. Sanity that shifts them is spent here. */
export function* askModifiers(
  actor: Character,
  situation: Situation,
  { inGroup, tucked }: Placing = {},
): Procedure<Term[]> {
  const prompt = (key: string, label: string): Prompt =>
    inGroup ? { key: `${key}-${actor.id}`, label, row: actor.name, tucked } : { key, label, tucked }

  let offers = offersTo(actor, situation)
  const useful = equipmentAtWork(actor).filter((item) => offers.some((each) => alters(item, each)))
  if (useful.length > 0) {
    const inUse = yield* toggles({
      ...prompt('equipment', 'Equipment in use'),
      tucked: true,
      options: useful.map((item) => ({
        value: item.name,
        label: capitalised(item.name),
        hint: derivedText(things.statsOf(item)),
      })),
      fallback: useful.map(({ name }) => name),
    })
    const equipment = useful.filter(({ name }) => inUse.includes(name))
    offers = offers.map((offer) => altered(offer, equipment))
  }

  const helping = offers.filter(({ value }) => value > 0)
  const hindering = offers.filter(({ value }) => value < 0)
  // Where the Skill goes without saying, the others need no buttons.
  const isOpenChoice = !inGroup && situation.skills === undefined
  const terms = [
    ...(yield* takeOne(prompt('positive', 'One positive'), helping, isOpenChoice)),
    ...(yield* takeOne(prompt('negative', 'One negative'), hindering, !inGroup)),
  ]
  const { sheet } = actor
  if (sheet.sanity === 0 || terms.length === 0) return terms
  const spent = yield* askNumber({
    ...prompt('sanity', 'Sanity spent'),
    min: 0,
    max: sheet.sanity,
    fallback: 0,
  })
  sheet.sanity -= spent
  return spent > 0 ? [...terms, { source: 'Sanity', value: spent }] : terms
}
