import { z } from 'zod'
import data from '@resources/bind/creatures.json'
import { roll } from '../../core/ask'
import { catalogue, lazy } from '../../core/catalogue'
import type { Random } from '../../core/dice/evaluate'
import { seeded } from '../../core/dice/random'
import type { Bestiary, BestiaryEntry } from '../../core/ruleset'
import { combatRating } from '../character/numbers'
import type { Bind, Character } from '../model/game'
import type { Sheet } from '../model/sheet'
import { entrySchema, individual } from './entry'
import type { Entry, Picker } from './entry'

export const entries = catalogue(z.array(entrySchema), data)

/** The middle of each range, rounded down, and the first of each list. */
const usual: Picker = {
  within: ({ min, max, isOptional }) => (isOptional ? 0 : Math.floor((min + max) / 2)),
  among: () => 0,
}

const byChance = (random: Random): Picker => ({
  within: ({ min, max, isOptional }) => (isOptional && random(0, 1) === 0 ? 0 : random(min, max)),
  among: (count) => random(0, count - 1),
})

export const creatures = lazy((): BestiaryEntry<Sheet>[] =>
  entries().map((entry) => {
    const { name, kind, icon, size, notes, typical } = entry
    return { name, kind, icon, size, notes, sheet: individual(entry, usual, typical) }
  }),
)

export const entryOf = ({ drawnFrom, name }: Character): Entry | undefined =>
  entries().find((entry) => entry.name === (drawnFrom || name))

export const bestiary: Bestiary<Bind> = {
  creatures,
  rating: (_, { sheet }) => combatRating(sheet),
  *vary(_, creature) {
    const entry = entryOf(creature)
    if (!entry) return
    // One throw seeds the twenty or so picks, so that nobody is asked for each.
    const label = `Which ${entry.name.toLowerCase()} it is`
    const seed = yield* roll({ key: `vary-${creature.id}`, label, dice: '1D10000', gm: true })
    creature.sheet = individual(entry, byChance(seeded(seed.total)))
  },
}
