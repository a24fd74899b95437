import type { Action } from '../core/action'
import { conditionActions } from '../core/conditions/actions'
import { gearActions } from '../core/items/actions'
import { menu } from '../core/menu'
import { brewElixir, concoct } from './alchemy/brewing'
import { strayMagic } from './alchemy/mishaps'
import { makeTalisman, recipe } from './alchemy/talismans'
import { swapAction } from './character/character-pool'
import { codeXp } from './character/codes'
import { experienceActions } from './character/experience'
import { buildCharacter } from './character/point-buy'
import { rollCharacter } from './character/random-character'
import { storyAction } from './character/stories'
import { attack, shootAction, throwAnything } from './combat/attacks'
import { footwork, moveAction } from './combat/footwork'
import { judgeActions } from './combat/judge'
import { manoeuvres } from './combat/manoeuvres'
import { powers } from './combat/powers'
import { bodyActions } from './gear/bodies'
import { handling } from './gear/handling'
import { sellBeast } from './gear/selling'
import { payFine } from './guard/fines'
import { endMission } from './guard/mission-end'
import { missionAction } from './guard/missions'
import { serviceActions } from './guard/service'
import { trialAction } from './guard/trial'
import { exhaustion, remedies } from './health/care'
import { damageAction } from './health/damage-action'
import { catchDisease } from './health/disease-actions'
import { saveAction } from './health/dying'
import { hazards } from './health/hazards'
import { castAction } from './magic/cast'
import { composeAction } from './magic/compose'
import type { Table } from './model/game'
import { cityActions } from './places/city-actions'
import { treasureAction } from './places/treasure'
import { harvestAction } from './spoils/harvest'
import { activityAction } from './tasks/activities'
import { chaseActions } from './tasks/chase'
import { checkAction } from './tasks/new-task'
import { taskActions } from './tasks/task-actions'

/** In the order that their buttons stand. */
export const actions: Action<Table>[] = [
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
  ...menu({ id: 'alchemy', label: 'Alchemy', icon: 'potion-ball', group: 'Exploring' }, [
    concoct,
    brewElixir,
    recipe,
    makeTalisman,
    strayMagic,
  ]),
  ...gearActions('Exploring', [...handling, sellBeast, ...bodyActions]),
  saveAction,
  damageAction,
  ...menu(
    { id: 'hazard', label: 'Hazard', icon: 'falling-rocks', group: 'Health', needs: 'life' },
    [exhaustion, catchDisease, ...hazards],
  ),
  ...menu(
    { id: 'tend', label: 'Tend', icon: 'bandage-roll', group: 'Health', needs: 'life' },
    remedies,
  ),
  ...conditionActions('Health'),
  swapAction,
  composeAction,
  rollCharacter,
  buildCharacter,
  ...experienceActions,
  codeXp,
  storyAction,
  ...serviceActions,
  payFine,
  ...judgeActions,
  ...chaseActions,
  harvestAction,
  missionAction,
  endMission,
  trialAction,
  ...cityActions,
  treasureAction,
]
