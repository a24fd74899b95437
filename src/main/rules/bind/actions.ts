import type { Action } from '../core/action'
import { exhaustion, remedies } from './character/care'
import { swapAction } from './character/character-pool'
import { experienceActions } from './character/experience'
import { buildCharacter } from './character/point-buy'
import { rollCharacter } from './character/random-character'
import { activityAction } from './checks/activities'
import { checkAction } from './checks/new-task'
import { taskActions } from './checks/task-actions'
import { attack, shootAction, throwAnything } from './combat/attacks'
import { chaseActions } from './combat/chase'
import { conditionActions } from './combat/conditions'
import { saveAction } from './combat/dying'
import { footwork, moveAction } from './combat/footwork'
import { damageAction } from './combat/damage-action'
import { hazards } from './combat/hazards'
import { judgeActions } from './combat/judge'
import { manoeuvres } from './combat/manoeuvres'
import { powers } from './combat/powers'
import type { Bind } from './game'
import { groundActions } from './gear/ground'
import { handling } from './gear/handling'
import { harvestAction } from './gear/harvest'
import { market } from './gear/market'
import { selling } from './gear/selling'
import { castAction } from './magic/cast'
import { composeAction } from './magic/compose'
import { menu } from './menu'
import { bodyDeeds } from './weight/bodies'

/** In the order that their buttons stand. */
export const actions: Action<Bind>[] = [
  attack,
  shootAction,
  castAction,
  moveAction,
  ...menu({ id: 'manoeuvre', label: 'Manoeuvre', icon: 'sword-clash', group: 'Combat' }, [
    ...manoeuvres,
    throwAnything,
    ...footwork,
  ]),
  ...menu({ id: 'power', label: 'Ability', icon: 'fangs', group: 'Combat' }, powers),
  checkAction,
  activityAction,
  ...taskActions,
  ...menu({ id: 'gear', label: 'Gear', icon: 'knapsack', group: 'Exploring' }, [
    ...handling,
    ...market,
    ...selling,
    ...bodyDeeds,
  ]),
  saveAction,
  damageAction,
  ...menu({ id: 'hazard', label: 'Hazard', icon: 'falling-rocks', group: 'Health' }, [
    exhaustion,
    ...hazards,
  ]),
  ...menu({ id: 'tend', label: 'Tend', icon: 'bandage-roll', group: 'Health' }, remedies),
  ...conditionActions,
  swapAction,
  composeAction,
  rollCharacter,
  buildCharacter,
  ...experienceActions,
  ...judgeActions,
  ...chaseActions,
  ...groundActions,
  harvestAction,
]
