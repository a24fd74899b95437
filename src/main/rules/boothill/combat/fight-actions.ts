import { refuse } from '@shared/refusal'
import type { Action, CharacterAction, TableAction } from '../../core/action'
import { drawIn } from '../../core/draw-in'
import { whyUnable } from '../../core/incapacity'
import { offerIf } from '../../core/offer'
import { pickTarget } from '../../core/pick-target'
import type { Procedure } from '../../core/procedure'
import { hasHorse } from '../character/load'
import { defeatOf } from '../character/strength'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { weaponsOf } from '../model/goods'
import { whyNotBrawl } from './brawl'
import { flow } from './flow'
import { grapple, keepHold } from './grapple'
import { inHand } from './gunplay'
import { heldBy, letGo, mustBeHolding } from './holds'
import { setMounted } from './movement'
import { punch } from './punch'
import { shoot, whyNotFire } from './shooting'
import { pin, rise, strike, STRIKES, throwDown } from './special-moves'
import { declare, nextTurn, orderBrawl, orderMovement } from './turn'
import { needsLoading, reload } from './weapons'

type Act = CharacterAction<Table>
type Aimed = (table: Table, actor: Character, target: Character) => Procedure

/** Whoever they are locked with or aiming at needs no pointing out. */
export function askTarget(table: Table, actor: Character): Procedure<Character> {
  const { held, target } = turnOf(table, actor)
  return pickTarget(table, actor, {
    label: 'Target',
    hint: ({ sheet }) => defeatOf(sheet),
    usual: held?.by ?? heldBy(table, actor)?.id ?? target,
  })
}

const attack = (aimed: Aimed): Pick<Act, 'isAttack' | 'run'> => ({
  isAttack: true,
  *run(table, actor) {
    const target = yield* askTarget(table, actor)
    yield* drawIn(table, flow, [actor, target])
    yield* aimed(table, actor, target)
  },
})

const gunfight: Act[] = [
  {
    id: 'shoot',
    label: 'Shoot',
    group: 'Gunfight',
    icon: 'revolver',
    key: 'a',
    // Someone felled by a shot that was no faster than their own still fires it.
    needs: 'life',
    offer(table, actor) {
      const weapon = inHand(actor.sheet)
      if (!weapon) return { cost: 'unarmed', whyNot: whyUnable(table, actor) }
      const loaded = weaponsOf(actor.sheet)[0]?.state.loaded ?? 0
      const isEmpty = weaponsOf(actor.sheet).every((each) => each.state.loaded === 0)
      const whyNot =
        whyNotFire(table, actor, weapon) ?? (isEmpty ? 'Nothing is loaded.' : undefined)
      return { cost: `${loaded} left`, whyNot }
    },
    ...attack(shoot),
  },
  {
    id: 'reload',
    label: 'Reload',
    group: 'Gunfight',
    icon: 'reload-gun-barrel',
    key: 'l',
    instant: true,
    offer: (_table, actor) => offerIf(needsLoading(actor.sheet)),
    run: reload,
  },
  {
    id: 'declare',
    label: 'Move and aim',
    group: 'Gunfight',
    icon: 'crosshair',
    key: 'm',
    offer: () => ({}),
    *run(table, actor) {
      yield* drawIn(table, flow, [actor])
      yield* declare(table, actor)
    },
  },
  ...[true, false].map((isMounting): Act => ({
    id: isMounting ? 'mount' : 'dismount',
    label: isMounting ? 'Mount' : 'Dismount',
    group: 'Gunfight',
    instant: true,
    offer: (_table, { sheet }) =>
      offerIf(isMounting ? !sheet.isMounted && hasHorse(sheet) : sheet.isMounted),
    run: (table, actor) => setMounted(table, actor, isMounting),
  })),
]

const brawlIf =
  (applies: (table: Table, actor: Character) => boolean = () => true): Act['offer'] =>
  (table, actor) =>
    offerIf(applies(table, actor), whyNotBrawl(table, actor))

const isHolding = (table: Table, actor: Character): boolean => heldBy(table, actor) !== undefined

const brawl: Omit<Act, 'group'>[] = [
  { id: 'punch', label: 'Punch', icon: 'punch', key: 'p', offer: brawlIf(), ...attack(punch) },
  { id: 'grapple', label: 'Grapple', icon: 'grab', key: 'g', offer: brawlIf(), ...attack(grapple) },
  { id: 'kick', label: 'Kick', key: 'k', offer: brawlIf(), ...attack(strike(STRIKES.kick)) },
  { id: 'groin-strike', label: 'Groin Strike', offer: brawlIf(), ...attack(strike(STRIKES.groin)) },
  {
    id: 'keep-hold',
    label: 'Keep the hold',
    key: 'h',
    instant: true,
    offer: brawlIf(isHolding),
    run: keepHold,
  },
  { id: 'throw', label: 'Throw', offer: brawlIf(isHolding), ...attack(throwDown) },
  {
    id: 'let-go',
    label: 'Let go',
    instant: true,
    offer: (table, actor) => offerIf(isHolding(table, actor)),
    *run(table, actor) {
      mustBeHolding(table, actor)
      letGo(table, actor)
    },
  },
  {
    id: 'pin',
    label: 'Pin',
    offer: brawlIf((table, actor) =>
      Object.entries(table.fight?.turns.figures ?? {}).some(
        ([id, { isProne }]) => isProne && id !== actor.id,
      ),
    ),
    ...attack(pin),
  },
  {
    id: 'rise',
    label: 'Get up',
    instant: true,
    offer: brawlIf((table, actor) => turnOf(table, actor).isProne),
    run: rise,
  },
]

const inFight = (
  id: string,
  label: string,
  run: (table: Table) => Procedure<unknown>,
): TableAction<Table> => ({
  id,
  label,
  instant: true,
  *run(table) {
    if (!table.fight) refuse('There is no fight under way.')
    yield* run(table)
  },
})

const phases = [
  inFight('movement', 'Order of movement', orderMovement),
  inFight('shooting', 'Order of fire', function* (table) {
    if (table.fight) table.fight.turns.phase = 'shooting'
    table.log({ kind: 'fight', audience: 'everyone', text: 'The shooting starts.', tone: 'faint' })
  }),
  inFight('brawling', 'Order of brawling', orderBrawl),
  inFight('next-turn', 'Next turn', nextTurn),
]

export const fightActions: Action<Table>[] = [
  ...gunfight,
  ...brawl.map((action) => ({ ...action, group: 'Brawl' })),
  ...phases,
]
