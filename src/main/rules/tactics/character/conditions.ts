import type { Badge } from '@shared/blocks'
import { capitalised } from '@shared/words'
import { liftEffects } from '../../core/conditions/lasting'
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

const RESTRAINED = 'Restrained'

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
  const own = badges.filter((badge) => !!badge)
  const others = effectBadges(figure.sheet).filter(({ text }) =>
    own.every((it) => it.text !== text),
  )
  return [...own, ...others]
}

/** Any time that was set on the last stance ends with it. */
export function takeStance({ sheet }: Character, stance: Stance): void {
  liftEffects(sheet, ({ name }) => name === capitalised(sheet.stance))
  sheet.stance = stance
}

export function restrain({ sheet }: Character, isOn: boolean): void {
  liftEffects(sheet, ({ name }) => name === RESTRAINED)
  sheet.isRestrained = isOn
}

const stance = (name: Stance) => ({
  name: capitalised(name),
  set: (_: Table, figure: Character, isOn: boolean) =>
    takeStance(figure, isOut(figure) ? 'prone' : isOn ? name : 'standing'),
})

export const states: Table['ruleset']['effects']['states'] = [
  stance('prone'),
  stance('kneeling'),
  {
    name: RESTRAINED,
    set: (_: Table, figure: Character, isOn: boolean) => restrain(figure, isOn),
  },
]
