/** The buttons that call for a roll. */
import { refuse } from '@shared/refusal'
import type { Action, CharacterAction, Offer, TableAction } from '../core/action'
import { objection, pickCharacter, pickCharacters, title } from '../core/ask'
import { drawIn } from '../core/draw-in'
import { leaveFight } from '../core/fight'
import { checkAble } from '../core/incapacity'
import { areWalledApart } from '../core/movement'
import { offerIf } from '../core/offer'
import { pickTarget } from '../core/pick-target'
import { answering } from '../core/play'
import type { Procedure } from '../core/procedure'
import { present } from '../core/table'
import { saveLife } from './character/recovery'
import { horrorInWords, sightOf, stabilityChecks } from './character/stability'
import { attack, flee } from './combat/combat'
import { flow, nextExchangeIfDue } from './combat/flow'
import { canAct, isDying, isImportant, isInvestigator, outAs } from './model/game'
import type { Character, Table } from './model/game'
import { statusChecks } from './rolls/checks'
import { challenge, contest } from './rolls/contest'

const toRoller = (_table: Table, actor: Character): Offer | undefined => offerIf(isImportant(actor))

function* askTarget(table: Table, actor: Character, label: string): Procedure<Character> {
  return yield* pickTarget(table, actor, {
    label,
    hint: (other) => outAs(other) ?? (isImportant(other) ? 'rolls too' : `CR ${other.sheet.cr}`),
  })
}

function* askGroup(table: Table): Procedure<Character[]> {
  const able = present(table).filter(
    (each) => isImportant(each) && each.role !== 'foe' && canAct(each),
  )
  const chosen = yield* pickCharacters({
    key: 'who',
    label: 'Who checks',
    from: able,
    fallback: able.filter(isInvestigator),
    tucked: true,
  })
  return chosen.length > 0 ? chosen : refuse('There is nobody to make the check.')
}

export function* groupStatus(table: Table): Procedure {
  yield* statusChecks(table, yield* askGroup(table))
}

export function* groupStability(table: Table): Procedure {
  yield* stabilityChecks(table, yield* askGroup(table))
}

export const challengeAction: CharacterAction<Table> = {
  id: 'challenge',
  label: 'Challenge',
  group: 'Roll',
  icon: 'rolling-dices',
  key: 'c',
  offer: toRoller,
  *run(table, actor) {
    yield* challenge(table, actor)
  },
}

const byOne: CharacterAction<Table>[] = [
  challengeAction,
  {
    id: 'contest',
    label: 'Contest',
    group: 'Roll',
    icon: 'scales',
    key: 'o',
    offer: () => ({}),
    *run(table, actor) {
      const target = yield* askTarget(table, actor, 'Against')
      yield* checkAble(table, target)
      yield* contest(table, actor, target)
    },
  },
  {
    id: 'attack',
    label: 'Attack',
    group: 'Roll',
    icon: 'crossed-swords',
    key: 'a',
    isAttack: true,
    offer: () => ({}),
    *run(table, actor) {
      const target = yield* askTarget(table, actor, 'Target')
      if (areWalledApart(table.board, actor.id, target.id))
        yield* objection(table, 'walled-off', `A wall hides ${target.name}.`)
      yield* drawIn(table, flow, [actor, target])
      yield* nextExchangeIfDue(table)
      yield* attack(table, actor, target)
    },
  },
  {
    id: 'flee',
    label: 'Flee',
    group: 'Roll',
    icon: 'run',
    key: 'l',
    offer: toRoller,
    *run(table, actor) {
      const pursuer = yield* askTarget(table, actor, 'From')
      yield* checkAble(table, pursuer)
      yield* nextExchangeIfDue(table)
      if (!(yield* flee(table, actor, pursuer))) return
      leaveFight(table, flow, actor)
      table.log({
        kind: 'fight',
        audience: 'everyone',
        text: `${actor.name} gets away.`,
        tone: 'good',
        who: [actor],
      })
    },
  },
  {
    id: 'stability',
    label: 'Stability check',
    group: 'Roll',
    icon: 'screaming',
    key: 's',
    offer: toRoller,
    *run(table, actor) {
      yield* title(`${actor.name}’s Stability check`)
      yield* stabilityChecks(table, [actor])
    },
  },
  {
    id: 'status',
    label: 'Status check',
    group: 'Roll',
    icon: 'despair',
    offer: toRoller,
    *run(table, actor) {
      yield* title(`${actor.name}’s Status check`)
      yield* statusChecks(table, [actor])
    },
  },
  {
    id: 'horrify',
    label: 'Show its horror',
    group: 'Roll',
    icon: 'tentacles-skull',
    key: 'h',
    needs: 'nothing',
    offer: (_table, actor) => offerIf(!isInvestigator(actor) && actor.sheet.horror > 0),
    *run(table, actor) {
      yield* title(`The sight of ${horrorInWords(actor)}`)
      yield* answering(sightOf(actor), groupStability(table))
    },
  },
  {
    id: 'save-life',
    label: 'Save a life',
    group: 'Roll',
    icon: 'first-aid-kit',
    offer: (table, actor) =>
      offerIf(isImportant(actor) && canAct(actor) && present(table).some(isDying)),
    *run(table, actor) {
      const from = present(table).filter(isDying)
      const none = 'Nobody is dying.'
      yield* saveLife(
        table,
        actor,
        yield* pickCharacter({ key: 'target', label: 'Patient', from, none }),
      )
    },
  },
]

const byAll: TableAction<Table>[] = [
  {
    id: 'group-stability',
    label: 'Group Stability check',
    icon: 'screaming',
    key: 'g',
    place: 'table',
    run: groupStability,
  },
  {
    id: 'group-status',
    label: 'Group Status check',
    icon: 'despair',
    place: 'table',
    run: groupStatus,
  },
]

export const rollActions: Action<Table>[] = [...byOne, ...byAll]
