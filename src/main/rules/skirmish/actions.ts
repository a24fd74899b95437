import { refuse } from '@shared/refusal'
import { listed, rollCall } from '@shared/words'
import type { Action, TableAction } from '../core/action'
import { title } from '../core/ask'
import { isPc } from '../core/character'
import { conditionActions } from '../core/conditions/actions'
import { gearActions } from '../core/items/actions'
import { advancementActions } from './character/advancement'
import { newAdventurer } from './character/adventurer'
import { learn } from './character/learning'
import { workshopActions } from './character/workshop'
import { ableToCarryOn } from './combat/carry-on'
import { declarations } from './combat/declarations'
import {
  declareFor,
  executeAll,
  executeNext,
  isExecuting,
  nextSteps,
  reveal,
  turnsOf,
  undeclared,
} from './combat/round'
import type { Table } from './model/game'

const roundActions: TableAction<Table>[] = [
  {
    id: 'monsters-declare',
    label: 'Monsters declare',
    instant: true,
    *run(table) {
      const monsters = isExecuting(table) ? [] : undeclared(table).filter((each) => !isPc(each))
      if (monsters.length === 0) refuse('No monster is waiting to declare.')
      declareFor(table, monsters)
      const text = `Declared in secret: ${rollCall(monsters)}.`
      table.log({
        kind: 'fight',
        text,
        who: monsters,
        audience: 'gm',
        tone: 'faint',
      })
    },
  },
  {
    id: 'rest-carry-on',
    label: 'The rest carry on',
    instant: true,
    *run(table) {
      const able = ableToCarryOn(table)
      if (able.length === 0) refuse('Nobody who has yet to declare has anything to carry on with.')
      for (const { actor, order } of able) turnsOf(table).orders[actor.id] = order
      const who = able.map(({ actor }) => actor)
      const text = `Carrying on: ${rollCall(who)}.`
      table.log({ kind: 'fight', text, who, audience: 'gm', tone: 'faint' })
    },
  },
  {
    id: 'step',
    label: 'Reveal',
    isAttack: true,
    instant: true,
    *run(table) {
      if (!isExecuting(table)) return yield* reveal(table)
      const names = nextSteps(table).map(({ name }) => name)
      const acting = `${listed(names)} ${names.length > 1 ? 'act together' : 'acts'}`
      yield* title(names.length > 0 ? acting : 'Next round')
      yield* executeNext(table)
    },
  },
  { id: 'run-round', label: 'Run the round', instant: true, run: executeAll },
]

export const actions: Action<Table>[] = [
  ...declarations,
  ...roundActions,
  newAdventurer,
  learn,
  ...advancementActions,
  ...gearActions('Keep the books'),
  ...conditionActions('Keep the books'),
  ...workshopActions,
]
