/** Everything that a game file says about characters and things, ready for its rules to use. */
import { z } from 'zod'
import type { Option } from '@shared/actions'
import type { Incapacity } from '../../core/character'
import { effectsShape } from '../../core/common-sheet'
import type { EffectRules } from '../../core/effects'
import type { Goods } from '../../core/gear'
import type { GameSpec } from '../language/schema'
import type { Site } from '../language/site'
import { AbilityReader } from './abilities'
import { NAMES } from './built-ins'
import { Vocabulary } from './formula'
import { labelOf, maxKey } from './game'
import type { Scope, Sheet } from './game'
import { incapacityOf, traitsOf, usualValue } from './numbers'
import type { Trait } from './numbers'
import { actionSpecs, phrasingsOf } from './phrasing'
import type { Phrasing } from './phrasing'
import { Recall } from './recall'
import { effectsOf, goodsOf } from './things'

export interface Model {
  spec: GameSpec
  root: Site
  vocabulary: Vocabulary
  traits: Map<string, Trait>
  /** Those of the traits that hold abilities. */
  abilityTraits: Trait[]
  incapacity(scope: Scope): Incapacity | undefined
  effects: EffectRules
  goods: Goods
  phrasings: Phrasing[]
  abilities: AbilityReader
  sheet: z.ZodType<Sheet>
}

/** What every character or every item has already, and the words of formulas. */
const TAKEN = {
  trait: [
    ...Object.keys(NAMES),
    ...'player role presence kind cells icon markers notes gear talents conditions target value and or not if true false null this attack'.split(
      ' ',
    ),
  ],
  item: 'id name aliases notes plural icon weight price uses changes guise appearance group lot count place used state'.split(
    ' ',
  ),
}

function checkNames(spec: GameSpec, root: Site): void {
  const claim = (taken: Set<string>, site: Site, key: string): void => {
    if (taken.has(key) || key in Object.prototype)
      site.fault(`the name “${key}” is taken. Choose another, and give it the label that you like`)
    taken.add(key)
  }
  const [traits, actions, items] = [
    new Set(TAKEN.trait),
    new Set(['attack', 'harm']),
    new Set(TAKEN.item),
  ]
  for (const section of ['gauges', 'fields', 'derived', 'coins'] as const) {
    for (const key of Object.keys(spec[section]))
      for (const each of section === 'gauges' ? [key, maxKey(key)] : [key])
        claim(traits, root.at(section, key), each)
  }
  for (const { key, section } of actionSpecs(spec)) claim(actions, root.at(section, key), key)
  for (const key of Object.keys(spec.items.fields))
    claim(items, root.at('items', 'fields', key), key)
}

function checkFields({ gauges, fields }: GameSpec, root: Site): void {
  if (Object.keys(gauges).length === 0) root.at('gauges').fault('a game needs at least one gauge')
  for (const [key, field] of Object.entries(fields)) {
    const [site, usual] = [root.at('fields', key), usualValue(field)]
    const type = { number: 'number', flag: 'boolean' }[field.kind as string] ?? 'string'
    if (typeof usual !== type)
      site.at('default').fault(`this default does not suit a field of the kind “${field.kind}”`)
    if (field.kind === 'choice') site.at('options').expects('option', String(usual), field.options)
    if (field.spends) site.at('spends').expects('gauge', field.spends, Object.keys(gauges))
  }
}

export function modelOf(spec: GameSpec, root: Site): Model {
  checkNames(spec, root)
  checkFields(spec, root)
  const conditions = Object.keys(spec.conditions)
  const vocabulary = new Vocabulary({
    condition: conditions,
    coin: Object.keys(spec.coins),
    'item field': ['weight', ...Object.keys(spec.items.fields)],
  })
  const recall = new Recall(root)
  const traits = traitsOf(spec, vocabulary, root, recall)
  const rolls = actionSpecs(spec).filter(
    ({ action }) => action.dice !== undefined && action.for === 'one',
  )
  const modifiable: Option[] = [
    ...[...traits.values()]
      .filter(({ kind, hidden }) => kind === 'number' && !hidden)
      .map(({ key, label }) => ({ value: key, label })),
    ...rolls.map(({ key, action }) => ({ value: key, label: labelOf(key, action) })),
    ...(spec.attack.dice === undefined ? [] : [{ value: 'attack', label: 'Attack' }]),
  ]
  const goods = goodsOf(spec, modifiable, root)
  const phrasings = phrasingsOf(spec, root)
  const saves = phrasings.filter(({ key }) => key === spec.harm.save)
  return {
    spec,
    root,
    vocabulary,
    traits,
    goods,
    phrasings,
    abilityTraits: [...traits.values()].filter(({ kind }) => kind === 'abilities'),
    incapacity: incapacityOf(spec, vocabulary, root, recall),
    effects: effectsOf(spec, modifiable, root),
    abilities: new AbilityReader({ types: spec.harm.types, conditions, phrasings: saves }),
    sheet: z.object({
      values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
      spent: z.record(z.string(), z.int().min(0)).default({}),
      ...goods.shape,
      ...effectsShape,
    }),
  }
}
