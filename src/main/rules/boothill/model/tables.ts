import { z } from 'zod'
import abilitiesData from '@resources/boothill/abilities.json'
import brawlingData from '@resources/boothill/brawling.json'
import foesData from '@resources/boothill/foes.json'
import locationsData from '@resources/boothill/locations.json'
import namesData from '@resources/boothill/names.json'
import pacesData from '@resources/boothill/paces.json'
import { refuse } from '@shared/refusal'
import { catalogue, lazy } from '../../core/catalogue'
import { outfitted } from '../../core/items/outfit'
import { entryNamed } from '../../core/list-text'
import { sheetSchema } from './game'
import { outfitting } from './goods'

const words = z.array(z.string())
const named = z.object({ name: z.string(), aliases: words.optional() })
const none = z.int().default(0)

/** Pairs of a highest score and what it gives. */
const ladder = z.array(z.tuple([z.int(), z.number()]))
export type Ladder = z.output<typeof ladder>

export const abilities = catalogue(
  z.record(
    z.enum([
      'strength',
      'speed',
      'accuracy',
      'braverySpeed',
      'braveryAccuracy',
      'gunfights',
      'experienceAccuracy',
      'playerBonus',
      'survivalGain',
    ]),
    ladder,
  ),
  abilitiesData,
)

/** Half a point gained counts for nothing until it is whole. */
export const lookUp = (rungs: Ladder, score: number): number =>
  (rungs.find(([upTo]) => score < upTo + 1) ?? rungs.at(-1))?.[1] ?? 0

const location = named.extend({
  /** The highest d100 that hits it, and that gives each severity there. */
  upTo: z.int(),
  lightTo: z.int(),
  seriousTo: z.int(),
  modifier: z.int(),
  /** The strength that a mortal wound takes. */
  mortal: z.int(),
  limb: z.enum(['arm', 'leg']).optional(),
  x: z.number(),
  y: z.number(),
})
export type Location = z.output<typeof location>

export const locations = catalogue(z.array(location), locationsData)

export const locationNamed = (name: string): Location =>
  entryNamed(locations(), name) ?? refuse(`“${name}” is not a place that can be wounded.`)

const blow = z.object({
  name: z.string(),
  upTo: z.int().optional(),
  damage: none,
  offHand: z.int().optional(),
  oneArm: z.int().optional(),
  /** What a fumble costs the attacker. */
  taken: none,
  ownNext: none,
  foeNext: none,
  /** What a hold traps: an arm, both, or the head. */
  holds: z.enum(['left', 'right', 'both', 'head']).optional(),
})
export type Blow = z.output<typeof blow>

export const brawling = catalogue(
  z.object({ punch: z.array(blow), grapple: z.array(blow) }),
  brawlingData,
)

/** The row of a table that a roll falls in. */
export const rowFor = <Row extends { upTo?: number }>(rows: Row[], rolled: number): Row =>
  rows.find(({ upTo = Infinity }) => rolled <= upTo) ??
  refuse(`No row of the table covers ${rolled}.`)

const pace = z.object({
  name: z.string(),
  spaces: z.int(),
  isMounted: z.boolean(),
  /** No faster than a walk. */
  isWalk: z.boolean(),
  firstShot: z.int(),
  /** To hit, when the shooter or the target moves so. */
  shooter: z.int(),
  target: z.int(),
})
export type Pace = z.output<typeof pace>

export const paces = catalogue(z.array(pace), pacesData)

const foeEntries = catalogue(
  z.array(
    z.object({
      name: z.string(),
      kind: z.string(),
      icon: z.string(),
      gear: z.string().default(''),
      sheet: sheetSchema,
    }),
  ),
  foesData,
)

export const foes = lazy(() => outfitted(outfitting, foeEntries()))

export const names = catalogue(z.object({ first: words, second: words }), namesData)
