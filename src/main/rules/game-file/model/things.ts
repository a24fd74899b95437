/** A game file's coins, items and conditions, as the data that every ruleset gives. */
import { z } from 'zod'
import type { Option } from '@shared/actions'
import type { Stat } from '@shared/blocks'
import { refusalOf } from '@shared/refusal'
import { readPrice } from '../../core/currency'
import type { Coin, Currency } from '../../core/currency'
import { parsed } from '../../core/dice/parse'
import { effectRules } from '../../core/effects'
import type { Duration, EffectRules, Span } from '../../core/effects'
import { labelled } from '../../core/entry-form'
import { goods } from '../../core/gear'
import type { Goods } from '../../core/gear'
import { weightText } from '../../core/item'
import type { GameSpec } from '../language/schema'
import type { Site } from '../language/site'
import { labelOf, traitOf } from './game'
import { valueText } from './template'

const ITEM_KEYS = ['price', 'weight', 'uses', 'plural', 'icon', 'group', 'notes']

export function durationOf(text?: string): Duration {
  const [span = '', unit] = text?.split(' ') ?? []
  if (!unit) return { lasts: text ? 'fight' : 'lifted', span: 1 }
  return { lasts: unit.replace(/s?$/, 's') as Span, span: Number(span) }
}

export function effectsOf({ conditions }: GameSpec, modifiable: Option[], root: Site): EffectRules {
  const keys = modifiable.map(({ value }) => value)
  return effectRules({
    modifiable,
    conditions: Object.entries(conditions).map(([name, given]) => {
      if (typeof given === 'string') return { name, notes: given }
      for (const key in given.changes)
        root.at('conditions', name, 'changes', key).expects('number or check', key, keys)
      return { name, notes: given.text, changes: given.changes, ...durationOf(given.lasts) }
    }),
  })
}

function currencyOf({ coins }: GameSpec, root: Site): Currency {
  const all = Object.entries(coins)
    .map(([key, coin]): Coin => ({
      key,
      label: labelOf(key, coin),
      worth: coin.worth,
      isRare: coin.rare,
    }))
    .sort((a, b) => b.worth - a.worth)
  if (all.at(-1)?.worth !== 1) root.at('coins').fault('the smallest coin must be worth 1')
  const [first = { key: 'gp', label: 'Gold', worth: 1 }, ...rest] = all
  return { coins: [first, ...rest] }
}

function traitSchema(key: string, field: GameSpec['items']['fields'][string]): z.ZodType {
  const label = labelOf(key, field)
  if (field.kind === 'flag') return labelled(z.boolean().optional(), label)
  if (field.kind === 'number') return labelled(z.int().min(-9999).max(9999).optional(), label)
  if (field.kind === 'text') return labelled(z.string().optional(), label)
  const dice = z.string().refine((text) => !refusalOf(() => parsed(text)), 'that cannot be rolled')
  return labelled(dice.optional(), label, { placeholder: '1d6' })
}

export function goodsOf(spec: GameSpec, modifiable: Option[], root: Site): Goods {
  const { fields, list, usualWeight, weightLabel } = spec.items
  const currency = currencyOf(spec, root)
  const traits = Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [key, traitSchema(key, field)]),
  )
  const entries = Object.entries(list).map(([name, { price, ...item }]) => {
    const site = root.at('items', 'list', name)
    const entry: Record<string, unknown> = { ...item, name }
    const problem =
      price !== undefined && refusalOf(() => (entry.price = readPrice(currency, String(price))))
    if (problem) site.at('price').fault(problem)
    for (const [key, given] of Object.entries(item)) {
      site.at(key).expects('item field', key, [...ITEM_KEYS, ...Object.keys(fields)])
      const kind = fields[key]?.kind
      const value = (entry[key] = kind === 'dice' || kind === 'text' ? String(given) : given)
      if (traits[key]?.safeParse(value).error)
        site
          .at(key)
          .fault(
            `“${key}” should be ${{ flag: 'true or false', dice: 'dice' }[String(kind)] ?? 'a whole number'}`,
          )
    }
    return entry
  })
  return goods({
    currency,
    modifiable,
    usualWeight,
    traits,
    data: () => entries,
    weighs: (weight, count) => ({
      label: weightLabel,
      text: weight ? weightText(weight * count) : '',
    }),
    derived: (thing) =>
      Object.entries(fields).flatMap(([key, field]): Stat | [] => {
        const [label, value] = [labelOf(key, field), traitOf(thing, key)]
        if (!value) return []
        return value === true
          ? { label: '', text: label.toLowerCase() }
          : { label, text: valueText(value) }
      }),
  })
}
