import type { Point } from '../geometry/grid'
import type { Region } from '../geometry/region'

/** The light of one lamp or torch, where it falls. */
export interface Glow {
  /** Where it is brightest. */
  at: Point
  /** How far it reaches from there, in cells. */
  radius: number
  /** How much of its whole reach it has spent by then, from 0 to 1. At the flame it is 0. */
  spent: number
  colour: string
  /** A picture has its lamps painted in already, but not what is carried. */
  isCarried: boolean
  over: Region
}

export interface Lighting {
  /** Whatever no glow falls on is in darkness. */
  isDark: boolean
  glows: Glow[]
}
