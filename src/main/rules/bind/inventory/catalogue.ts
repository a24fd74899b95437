import { z } from 'zod'
import data from '@resources/bind/gear.json'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { catalogue, lazy } from '../../core/catalogue'
import { itemSchema, kindSchema, pluralOf } from '../model/item'
import type { Item } from '../model/item'

const wareSchema = kindSchema.extend({
  group: z.string(),
  aliases: z.array(z.string()).default([]),
  /** In copper, where it is sold. */
  price: z.object({ bailey: z.int().optional(), town: z.int().optional() }).default({}),
  /** Paid for, but nothing to carry. */
  isService: z.boolean().default(false),
  /** The bestiary entry that joins the troupe when it is bought. */
  animal: z.string().optional(),
})

export type Ware = z.output<typeof wareSchema>

export const wares = catalogue(z.array(wareSchema), data)

/** Spelling that people vary: "Great Axe" and "greataxe", "lisk-hide", "leather armor". */
const gist = (name: string): string => folded(name).replace(/\barmou?r\b|[\s-]/g, '')

const byGist = lazy(
  () =>
    new Map(
      wares()
        .filter((ware) => !ware.isService && !ware.animal)
        .flatMap((ware) =>
          [ware.name, pluralOf(ware), ...ware.aliases].map((name) => [gist(name), ware] as const),
        ),
    ),
)

export function findItem(name: string, count = 1): Item | undefined {
  const ware = byGist().get(gist(name))
  return ware && itemSchema.parse({ ...ware, count })
}

/** A new stack of something on the list. */
export const itemNamed = (name: string, count = 1): Item =>
  findItem(name, count) ?? refuse(`There is no “${name}” on the list of gear.`)
