import type { TokenView } from '@shared/contract/map'
import { count } from '@shared/words'
import { send } from '../../api/bridge'
import { useResolver } from '../../stores/resolver-store'
import { useSelection } from '../../stores/selection-store'
import { section } from '../../ui/menu'
import type { MenuItem, MenuSection } from '../../ui/menu'
import type { MapContext } from '../tools/tool'
import { itemFor, itemsFor } from './items'

function placing({ scene }: MapContext, tokens: TokenView[]): MenuItem[] {
  const chosen = { scene: scene.id, ids: tokens.map(({ id }) => id) }
  const isHidden = !tokens.every((token) => token.isHidden)
  return [
    {
      label: isHidden ? 'Hide from players' : 'Show to players',
      run: () => send('tokens.set', { ...chosen, isHidden }),
    },
    { label: 'Take off the map', run: () => send('tokens.remove', chosen) },
  ]
}

async function groupMenu(context: MapContext): Promise<MenuSection[]> {
  const { pickedTokens } = context.map
  const group = await send('group.actions', { ids: pickedTokens.map(({ id }) => id) })
  return [
    section(count(pickedTokens.length, 'token'), itemsFor(group?.actions)),
    section('On the map', placing(context, pickedTokens)),
  ]
}

/** For all who are picked, if it is one of them. */
export async function tokenMenu(context: MapContext, token: TokenView): Promise<MenuSection[]> {
  const { id, name, side, hasLight } = token
  const { group, selected } = context.map
  if (group.length > 1 && group.includes(id)) return groupMenu(context)
  const resolver = useResolver()
  const [attack, actions, secrets] = await Promise.all([
    selected && send('fight.engage', { actor: selected.id, target: id }),
    send('character.actions', { id }),
    send('audience.secrecy', { id }),
  ])
  const torch = hasLight
    ? { label: 'Put out their light', call: { id: 'douse-torch', answers: { bearer: id } } }
    : { label: 'Light a torch or lamp', call: { id: 'light-torch', actor: id } }
  // A light that the GM gave the token is no torch.
  const usesTorches = side === 'party' && token.light === 0
  return [
    section(name, [
      !!attack && { label: `${selected?.name} attacks`, run: () => resolver.start(attack) },
      { label: 'Select', run: () => (context.map.unpick(), useSelection().poise(id)) },
      ...itemsFor(actions),
    ]),
    section('On the map', [
      ...(secrets ?? []).map(({ button }) => itemFor(button)),
      usesTorches && itemFor({ ...torch, instant: true }),
      ...placing(context, [token]),
    ]),
  ]
}
