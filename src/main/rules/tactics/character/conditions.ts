import type { Badge } from '@shared/blocks'
import { capitalised } from '@shared/words'
import { effectBadges } from '../../core/conditions/views'
import { stateOf } from '../model/game'
import type { Character, Stance, Table } from '../model/game'
import { isDead, isOut } from './numbers'

const ALL_OUTS: Record<string, Badge> = {
  attack: { text: 'no defence', tone: 'bad' },
  move: { text: 'sprinting', tone: 'warn' },
  guard: { text: 'guarding', tone: 'good' },
  double: { text: 'double defence', tone: 'good' },
}

const FOCUSES = { aim: 'aiming', spell: 'casting', task: 'concentrating' }

export function conditionsOf(table: Table, figure: Character): Badge[] {
  if (isOut(figure)) return [{ text: isDead(figure) ? 'dead' : 'out', tone: 'bad' }]
  const { stance, isRestrained, gear } = figure.sheet
  const { allOut, focus, wait } = stateOf(table, figure)
  const badges: (Badge | false | null | undefined)[] = [
    stance !== 'standing' && { text: stance, tone: 'warn' },
    isRestrained && { text: 'restrained', tone: 'warn' },
    gear.some(({ place }) => place === 'dropped') && { text: 'disarmed', tone: 'warn' },
    allOut && ALL_OUTS[allOut],
    focus && { text: FOCUSES[focus.kind], tone: 'arcane' },
    wait && { text: 'waiting', tone: 'arcane' },
  ]
  return [...badges.filter((badge) => !!badge), ...effectBadges(figure.sheet)]
}

const stance = (name: Stance) => ({
  name: capitalised(name),
  set: (_: Table, { sheet }: Character, isOn: boolean) =>
    void (sheet.stance = isOn ? name : 'standing'),
})

export const states: Table['ruleset']['effects']['states'] = [
  stance('prone'),
  stance('kneeling'),
  {
    name: 'Restrained',
    set: (_: Table, { sheet }: Character, isOn: boolean) => void (sheet.isRestrained = isOn),
  },
]
