import type { Deed } from '../combat/deed'
import { allOutAttack, attack, disarm, moveAndAttack, shove } from './attacks'
import { charge } from './charge'
import { fullAuto, fullAutoCone } from './full-auto'
import { cast } from './magery'
import { allOutDefend, allOutMove, breakFree, move, stance } from './manoeuvres'
import { aim, concentrate, timeOnlyDeeds } from './sundry'
import { cock, ready, reload } from './weapons'

/** Everything but Wait, which can hold any Standard Action among these. */
export const DEEDS: Deed[] = [
  attack,
  fullAuto,
  fullAutoCone,
  cast,
  allOutAttack,
  moveAndAttack,
  charge,
  disarm,
  shove,
  move,
  allOutMove,
  stance,
  allOutDefend,
  breakFree,
  aim,
  concentrate,
  ready,
  reload,
  cock,
  ...timeOnlyDeeds,
]
