import type { playRequests } from '@shared/contract/play'
import type { Dispatcher } from '../core/dispatcher'
import { slowView, view, withDispatcher } from '../core/feature'
import type { Feature } from '../core/feature'
import { hasOutlook, outlookOf } from '../forecast/outlook'
import { attempt, thrownBy } from '../core/attempt'
import type { DiceSupply } from '../core/attempt'
import { phraseHelp, readLine } from '../core/command-bar'
import { freeRoll, freeRollPhrase } from '../dice/free-roll'
import { openersOf } from './openers'
import { resolverView } from './resolver-view'

type Wanted = 'none' | 'all' | { key: string }

function appDice(dispatcher: Dispatcher, roll: Wanted, rollsGmDice: boolean): DiceSupply {
  const isWanted = (key: string): boolean =>
    typeof roll === 'string' ? roll === 'all' : roll.key === key
  return (question, key) =>
    question.selfRolled || (question.gm && rollsGmDice) || isWanted(key)
      ? thrownBy(dispatcher.registry.random, question)
      : undefined
}

export const playFeature: Feature<typeof playRequests> = {
  actions: [freeRoll],
  phrases: [freeRollPhrase],
  handlers: {
    'action.run': withDispatcher((dispatcher, { call, apply, roll, rollsGmDice }) => {
      const tried = attempt(dispatcher, call, { diceFor: appDice(dispatcher, roll, rollsGmDice) })
      if (!apply || tried.waitingFor) return resolverView(tried, hasOutlook(tried))
      dispatcher.commit(tried.table, tried.call)
      return tried.result ? { made: tried.result } : null
    }),
    'action.outlook': slowView(function* (table, { call }) {
      return outlookOf(table, call)
    }),
    'bar.read': withDispatcher((dispatcher, { line, selected }) =>
      readLine(dispatcher, line, selected),
    ),
    'bar.openers': view(openersOf),
    'bar.help': withDispatcher(phraseHelp),
    'history.view': view(({ store: { history } }) => ({
      position: history.position,
      head: history.head,
      undo: history.label(history.head),
      redo: history.label(history.head + 1),
    })),
    'history.undo': withDispatcher((dispatcher) => dispatcher.undo()?.label ?? null),
    'history.redo': withDispatcher((dispatcher) => dispatcher.redo()?.label ?? null),
  },
}
