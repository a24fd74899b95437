import type { Action } from '../core/action'
import { checkAction } from './checks/new-task'
import { attack, shootAction } from './combat/attacks'
import { saveAction } from './combat/dying'
import { nextRound } from './combat/round'
import type { Bind } from './game'

export const actions: Action<Bind>[] = [
  checkAction,
  attack,
  shootAction,
  saveAction,
  { id: 'next-round', label: 'Next round', instant: true, run: nextRound },
]
