import { z } from 'zod'
import { LONGEST_NAME } from '../characters'
import { HANDOUT_SIZES, HANDOUT_STYLES } from '../print/handouts'
import type { HandoutParts } from '../print/handouts'
import type { Picture } from '../map/pictures'
import { MOST_COPIES } from '../print/paper'
import { preferencesSchema } from './app'
import { id, takes } from './request'

const LONGEST_HANDOUT = 100_000

export const handoutParts = z.object({
  title: z.string().trim().min(1, 'a handout needs one').max(LONGEST_NAME),
  showsTitle: z.boolean(),
  text: z.string().max(LONGEST_HANDOUT, 'a handout can be 100,000 letters long'),
  style: z.enum(HANDOUT_STYLES),
  size: z.enum(HANDOUT_SIZES),
  emblem: z.string().max(LONGEST_NAME),
}) satisfies z.ZodType<HandoutParts>

export interface HandoutView extends HandoutParts {
  id: string
  /** The game date on which the players first had it. */
  givenOn: string | null
}

export const PRINT_KINDS = [
  'handouts',
  'cards',
  'sheets',
  'travel',
  'calendar',
  'reference',
  'maps',
  'tokens',
  'briefing',
] as const

export type PrintKind = (typeof PRINT_KINDS)[number]

/** One thing that can be ticked for printing. */
export interface PrintChoice {
  id: string
  label: string
  group: string
  /** Ticked to begin with. */
  isUsual: boolean
  /** A map's picture, which must be cut into tiles before it can be printed. */
  picture?: Picture | null
}

/** Each kind of printout heeds the options that make sense for it. */
const ORDER = {
  kind: z.enum(PRINT_KINDS),
  ids: z.array(id),
  paper: preferencesSchema.shape.paper,
  savesInk: z.boolean().default(false),
  copies: z.int().min(1).max(MOST_COPIES).default(1),
  audience: z.enum(['everyone', 'gm']).default('everyone'),
  isLandscape: z.boolean().default(false),
  isTiled: z.boolean().default(false),
  /** The players' map has what they have yet to explore, and nothing but its artwork. */
  isWhole: z.boolean().default(false),
  showsTokens: z.boolean().default(false),
}

export type PrintOrder = z.output<z.ZodObject<typeof ORDER>>

export const paperRequests = {
  'handouts.view': takes().gives<HandoutView[]>(),
  /** Each replies with the new handout's id. */
  'handout.create': takes(handoutParts.partial().shape).gives<string>(),
  'handout.copy': takes({ id }).gives<string>(),
  'handout.edit': takes({ id, ...handoutParts.partial().shape }),
  'handout.give': takes({ id }),
  'handout.remove': takes({ id }),
}

export const paperShellRequests = {
  /** Of endless choices, such as months, it gives those around `near`. */
  'print.choices': takes({ kind: ORDER.kind, near: id.optional() }).gives<PrintChoice[]>(),
  /** The PDF itself, or null if a later request has overtaken this one. */
  'print.proof': takes(ORDER).gives<Uint8Array | null>(),
  /** Saves the latest proof. Replies with the file's name, or null if the GM cancels. */
  'print.save': takes().gives<string | null>(),
  /** Offers the latest proof to the printer. Replies false if the GM cancels. */
  'print.send': takes().gives<boolean>(),
  'print.discard': takes(),
}
