import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { changesTo } from '../../core/common-sheet'
import { wornArmour } from '../inventory/belongings'
import { hasAbility } from '../model/abilities'
import type { Sheet } from '../model/sheet'
import { banded } from './banding'
import { ADJUSTED } from './pools'

/** One thing that stops Damage, until a Margin as great as its Covering gets round it. */
export interface Layer {
  source: string
  dr: number
  covering: number
}

/** The Margin of a blow that is not resisted: a Vitals Shot, on anything that has vitals. */
export const UNOPPOSED = Number.MAX_SAFE_INTEGER

const PARTIAL = 3
const COMPLETE = 5

const DEAD_FLESH = 2

function addNaturalLayers(sheet: Sheet, layers: Layer[]): void {
  const { hide } = sheet.abilities
  const covering = hasAbility(sheet, 'searing body') ? Infinity : COMPLETE
  if (hide) layers.push({ source: 'hide', dr: hide, covering })
  if (hasAbility(sheet, 'undead')) layers.push({ source: 'dead flesh', dr: DEAD_FLESH, covering })
}

/** Strongest first. */
export function layersOf(sheet: Sheet): Layer[] {
  const layers: Layer[] = []
  const worn = wornArmour(sheet)
  if (worn?.armour) layers.push({ source: worn.name, ...worn.armour })
  addNaturalLayers(sheet, layers)
  // What lowers DR is no layer of its own: it wears down the best, as far as nothing.
  let change = sheet.adjust.dr
  for (const { source, value } of changesTo(sheet, 'dr')) {
    if (value < 0) change += value
    else layers.push({ source, dr: value, covering: COMPLETE })
  }
  if (layers.length > 1) layers.sort((a, b) => b.dr - a.dr)
  if (change === 0) return layers
  const [best = { source: 'armour', dr: 0, covering: PARTIAL }, ...rest] = layers
  return [{ ...best, dr: best.dr + change }, ...rest].filter(({ dr }) => dr > 0)
}

export const layersAgainst = (layers: Layer[], margin: number): Layer[] =>
  layers.filter(({ covering }) => margin < covering)

export const drOf = (layers: Layer[]): number =>
  layers.length > 1 ? banded(layers.map(({ dr }) => dr)) : (layers[0]?.dr ?? 0)

export function drTerms(sheet: Sheet): Term[] {
  const layers = layersOf(sheet)
  const [best] = layers
  if (!best) return []
  const { dr: adjusted } = sheet.adjust
  const beneath = layers.slice(1).map(({ source }) => source)
  return [
    { source: capitalised(best.source), value: best.dr - adjusted },
    { source: ADJUSTED, value: adjusted },
    { source: `Banded with ${beneath.join(' and ')}`, value: drOf(layers) - best.dr },
  ].filter(({ value }) => value !== 0)
}

/** The Margin that makes a Vitals Shot: 0 with nothing to get round, Infinity with no vitals. */
export const coveringOf = (sheet: Sheet): number =>
  layersOf(sheet).reduce((most, { covering }) => Math.max(most, covering), 0)
