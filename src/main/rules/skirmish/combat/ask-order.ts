/** What must be settled when each kind of action is declared. */
import { total } from '@shared/explained'
import { refuse } from '@shared/refusal'
import { capitalised, rollCall } from '@shared/words'
import { askCell, askText, choose, objection, pick, pickCharacter, say, show } from '../../core/ask'
import { standingIn } from '../../core/caught'
import { drawIn } from '../../core/draw-in'
import { areOpposed } from '../../core/fight'
import { living } from '../../core/incapacity'
import { countOf } from '../../core/items/stacks'
import { pickPatient, pickTarget } from '../../core/pick-target'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { accuracyTerms, dodgeTerms, isDead, mana, spellsOf, weaponOf } from '../character/numbers'
import { isWorn, whyUnfit } from '../character/wear'
import {
  ALL_SIZES,
  DRAUGHT,
  DRAUGHT_DICE,
  SIZES,
  SPELL_RANGE_M,
  wordSpell,
} from '../model/catalogue'
import type { Character, Order, Table } from '../model/game'
import { bandsFor } from './blow'
import { flow } from './flow'
import { hindrancesOf, whyOutOfReach } from './reach'
import { burstCells, isDamageSpell } from './spells'

function* pickFoe(table: Table, actor: Character): Procedure<Character> {
  const target = yield* pickTarget(table, actor, { label: 'Target' })
  yield* drawIn(table, flow, [actor, target])
  return target
}

const pickFriend = (table: Table, actor: Character): Procedure<Character> =>
  pickPatient(table, actor, ({ wounds }) => wounds)

/** For an order that would be discarded as things stand. */
function* orApproach(
  table: Table,
  actor: Character,
  target: Character,
  reach: number,
  order: Order,
): Procedure<Order> {
  const label = table.fight && whyOutOfReach(table, actor, target, reach)
  if (!label) return order
  const hint = 'Discarded unless they come within reach first'
  const options = [
    { value: 'move', label: 'Move toward them' },
    { value: order.kind, label: capitalised(order.kind), hint },
  ]
  const kind = yield* choose({ key: 'instead', label, options, fallback: order.kind })
  return kind === 'move' ? { kind, target: target.id } : order
}

export function* askAttack(table: Table, actor: Character): Procedure<Order> {
  const target = yield* pickFoe(table, actor)
  const { name, reach } = weaponOf(actor.sheet)
  const wielded = actor.sheet.gear.find((item) => isWorn(item) && item.name === name)
  const reason = wielded && whyUnfit(actor, wielded)
  if (reason) yield* objection(table, 'unfit', reason)
  const accuracy = [...accuracyTerms(table, actor.sheet), ...hindrancesOf(table, actor, target)]
  const [hit] = bandsFor(total(accuracy), total(dodgeTerms(table, target)))
  yield* say(`${hit.upTo}% to hit with the ${name}, unless ${target.name} defends.`)
  return yield* orApproach(table, actor, target, reach, { kind: 'attack', target: target.id })
}

export function* askMove(table: Table, actor: Character): Procedure<Order> {
  const isPlaced = Boolean(table.board?.cellOf(actor.id))
  const way = yield* choose({
    key: 'way',
    label: 'Where',
    options: [
      { value: 'toward', label: 'Toward a creature' },
      { value: 'spot', label: isPlaced ? 'To a spot' : 'Away' },
    ],
    fallback: 'toward',
  })
  const target = way === 'toward' ? (yield* pickFoe(table, actor)).id : undefined
  const to = !target && isPlaced ? yield* askCell({ key: 'to', label: 'Move to' }) : undefined
  const gaps = ALL_SIZES.map((size) => ({
    value: String(SIZES[size].gap),
    label: `${SIZES[size].gap} m`,
  }))
  const options = [{ value: '0', label: 'Open ground' }, ...gaps]
  const gap = Number(
    yield* choose({
      key: 'gap',
      label: 'Narrowest gap on the way',
      options,
      fallback: '0',
      tucked: true,
    }),
  )
  return { kind: 'move', ...(target && { target }), ...(to && { to }), ...(gap > 0 && { gap }) }
}

export function* askCast(table: Table, actor: Character): Procedure<Order> {
  const from = spellsOf(table, actor.sheet)
  const left = mana(table, actor.sheet)
  const whyNot = (cost: number): string | undefined =>
    cost > left ? `That takes ${cost} mana, and ${actor.name} has ${left}.` : undefined
  const spell = yield* pick({
    key: 'spell',
    label: 'Spell',
    from,
    option: (each) => ({
      value: each.name,
      label: capitalised(each.name),
      hint: `${each.mana} mana: ${wordSpell(each)}`,
      whyNot: whyNot(each.mana),
    }),
    fallback: from[0],
    none: `${actor.name} knows no spells.`,
  })
  const reason = whyNot(spell.mana)
  if (reason) yield* objection(table, 'no-mana', reason)
  if (spell.effect === 'ward' && !table.fight)
    refuse('A ward lasts for rounds, so it needs a fight.')
  const target = yield* isDamageSpell(table, spell.name)
    ? pickFoe(table, actor)
    : pickFriend(table, actor)
  const order = { kind: 'cast', spell: spell.name, target: target.id } as const
  const { board } = table
  const fallback = board?.cellOf(target.id)
  if (spell.effect !== 'burst' || !board || !fallback)
    return yield* orApproach(table, actor, target, SPELL_RANGE_M, order)
  const { q, r } = yield* askCell({ key: 'spot', label: 'Centre of the burst', fallback })
  const cells = burstCells(board, { q, r })
  yield* show({ cells })
  const friends = standingIn(board, cells, living(table)).filter((each) => !areOpposed(actor, each))
  if (table.fight && friends.length > 0)
    yield* say(`Unless they move first, it catches ${rollCall(friends)} too.`, 'warn')
  return { ...order, spot: { q, r } }
}

export function* askUse(table: Table, actor: Character): Procedure<Order> {
  const draughts = countOf(actor.sheet, DRAUGHT)
  const what = yield* choose({
    key: 'item',
    label: 'Item',
    options: [
      {
        value: 'draught',
        label: capitalised(DRAUGHT),
        hint: `Heals ${DRAUGHT_DICE}; ${draughts} left`,
      },
      { value: 'other', label: 'Something else' },
    ],
    fallback: draughts > 0 ? 'draught' : 'other',
  })
  if (what === 'draught') {
    const from = present(table).filter((each) => !isDead(table, each))
    const fallback = from.find(({ id }) => id === actor.id)
    const { id } = yield* pickCharacter({ key: 'target', label: 'On whom', from, fallback })
    return { kind: 'use', item: DRAUGHT, target: id }
  }
  const item = yield* askText({
    key: 'what',
    label: 'What',
    placeholder: 'the lever',
    fallback: 'an item',
  })
  return { kind: 'use', item, target: actor.id }
}
