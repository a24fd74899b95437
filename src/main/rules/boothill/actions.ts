import { refuse } from '@shared/refusal'
import type { Action, CharacterAction, TableAction } from '../core/action'
import { conditionActions } from '../core/conditions/actions'
import { gearActions } from '../core/items/actions'
import { offerIf } from '../core/offer'
import { feat, opposedFeat } from './character/feats'
import { isDying } from './character/strength'
import { settleFates } from './combat/aftermath'
import { askTarget, fightActions } from './combat/fight-actions'
import { takeInHand } from './combat/weapons'
import { createCharacter } from './creation'
import {
  bringRound,
  changeBase,
  removeWound,
  stateStrength,
  woundByHand,
} from './downtime/doctoring'
import { canWake } from './downtime/time'
import type { Table } from './model/game'

type Act = CharacterAction<Table>

const strength: Omit<Act, 'group'>[] = [
  {
    id: 'feat',
    label: 'Feat',
    icon: 'weight-lifting-up',
    key: 's',
    offer: () => ({}),
    run: feat,
  },
  {
    id: 'opposed-feat',
    label: 'Opposed feat',
    offer: () => ({}),
    *run(table, actor) {
      yield* opposedFeat(table, actor, yield* askTarget(table, actor))
    },
  },
  {
    id: 'wound',
    label: 'Wound',
    icon: 'bleeding-wound',
    key: 'w',
    needs: 'life',
    offer: () => ({}),
    run: woundByHand,
  },
  {
    id: 'bring-round',
    label: 'Bring round',
    needs: 'life',
    offer: (_table, { sheet }) => offerIf(canWake(sheet)),
    run: bringRound,
  },
  {
    id: 'settle-fate',
    label: 'Live or die',
    icon: 'tombstone',
    needs: 'life',
    offer: (_table, { sheet }) => offerIf(isDying(sheet)),
    *run(table, actor) {
      if (!isDying(actor.sheet)) refuse(`${actor.name} has no mortal wound.`)
      yield* settleFates(table, [actor])
    },
  },
]

/** Started from buttons on the character sheet. */
const onTheSheet: Omit<Act, 'group' | 'offer'>[] = [
  { id: 'remove-wound', label: 'Remove a wound', needs: 'life', run: removeWound },
  { id: 'state-strength', label: 'Check or set strength', needs: 'life', run: stateStrength },
  { id: 'change-base', label: 'Change base strength', needs: 'life', run: changeBase },
  {
    id: 'draw',
    label: 'Take in hand',
    *run(table, actor) {
      const { name } = yield* takeInHand(actor, () => true)
      table.log({
        kind: 'fight',
        audience: 'everyone',
        text: `${actor.name} takes the ${name} in hand.`,
        who: [actor],
      })
    },
  },
]

const creation: TableAction<Table>[] = [
  {
    id: 'create',
    label: 'Roll up a character',
    icon: 'western-hat',
    place: 'party',
    isForm: true,
    run: (table) => createCharacter(table, 'player'),
  },
  {
    id: 'create-stranger',
    label: 'Roll up a stranger',
    icon: 'bandit',
    place: 'bestiary',
    isForm: true,
    run: (table) => createCharacter(table, 'bystander'),
  },
]

export const actions: Action<Table>[] = [
  ...fightActions,
  ...strength.map((action) => ({ ...action, group: 'Strength' })),
  ...onTheSheet.map((action) => ({ ...action, group: 'Sheet', offer: () => undefined })),
  ...creation,
  ...gearActions('Keep the books'),
  ...conditionActions('Keep the books'),
]
