import { z } from 'zod'
import { LONGEST_NAME, MOST_FOES } from '../characters'
import type { Likeness } from './characters'
import { id, takes } from './request'

export interface EncounterView {
  id: string
  name: string
  /** Of the map that it is kept on. */
  map: string | null
  sceneId: string | null
  /** A creature that has left the bestiary is left out. */
  foes: (Likeness & { count: number })[]
}

/** A chance found by trial, with the bounds that hold the true one 19 times in 20. */
export interface Share {
  chance: number
  low: number
  high: number
}

export interface FightFigures {
  fights: number
  won: Share
  lost: Share
  undecided: Share
  anyoneFalls: Share
  /** The share of fights that took each number of rounds, from 0. */
  lengths: number[]
  meanRounds: number
  /** Each party member's chance of going down. */
  risks: (Share & { name: string })[]
  /** The number of the first fight to end each way. */
  examples: { won?: number; lost?: number; undecided?: number }
}

export interface Forecast {
  /** The `job` that it answers. */
  job: number
  isFinished: boolean
  /** Why it stopped short, if it did. */
  failure?: string
  main?: FightFigures
  /** The same foes against the party as it would be after something else. */
  comparisons: (FightFigures & { label: string })[]
  sweep: (FightFigures & { foes: number })[]
}

export interface Tactics {
  does: string[]
  ignores: string[]
}

declare module './bridge' {
  interface Notices {
    forecast: Forecast
  }
}

/** A prepared encounter, or with no id the foes now in play. */
const subject = { encounter: id.nullable(), seed: z.int().min(0).max(1e9) }

export const forecastRequests = {
  'encounters.view': takes().gives<EncounterView[]>(),
  'encounter.create': takes().gives<string>(),
  'encounter.rename': takes({ id, name: z.string().trim().min(1).max(LONGEST_NAME) }),
  /** A count of 0 takes the creature out. */
  'encounter.setFoes': takes({ id, creature: id, count: z.int().min(0) }),
  /** With no id, to a new encounter. Replies with the encounter's id. */
  'encounter.addFoes': takes({
    id: id.nullable(),
    creature: id,
    count: z.int().min(1),
  }).gives<string>(),
  /** Foes on a map become those of an encounter, or with no id of a new one. */
  'encounter.keep': takes({
    id: id.nullable(),
    scene: id,
    foes: z.array(id).min(1).max(MOST_FOES),
  }),
  'encounter.takeOffMap': takes({ id }),
  'encounter.remove': takes({ id }),
  'forecast.tactics': takes().gives<Tactics>(),
  /** The log of one simulated fight, round by round. */
  'forecast.fight': takes({ ...subject, number: z.int().min(1).max(1e6) }).gives<{
    ending: 'won' | 'lost' | 'undecided'
    rounds: string[][]
  }>(),
}

export const forecastShellRequests = {
  /** Figures follow as `forecast` notices. Any forecast still running is stopped. */
  'forecast.start': takes({ ...subject, job: z.int(), marchMiles: z.number().min(0).max(1000) }),
  'forecast.stop': takes(),
}
