import type { CharacterAction } from '../../core/action'
import { objection, pick, title } from '../../core/ask'
import { areOpposed } from '../../core/fight'
import { report } from '../character/report'
import { actingFigure, inOrder, passTurn, turnsOf, yetToAct } from '../combat/order'
import { stateOf } from '../model/game'
import type { Character, Table } from '../model/game'

function isUnderWay(table: Table, figure: Character): boolean {
  const { standard, quick, hexes } = stateOf(table, figure).spent
  return actingFigure(table)?.id === figure.id && (standard !== null || quick.length + hexes > 0)
}

const whyNoReorder = (table: Table, figure: Character): string | undefined =>
  isUnderWay(table, figure) ? 'A change of place comes before acting.' : undefined

/** Why a figure may not climb over another. */
function whyNoClimb(table: Table, figure: Character, over: Character): string | undefined {
  const round = stateOf(table, figure).passed[over.id]
  if (areOpposed(figure, over)) return `${figure.name} cannot climb above ${over.name}, a foe.`
  if (round === undefined) return `${figure.name} never dropped below ${over.name}.`
  if (round === table.fight?.round) return `${figure.name} can pass ${over.name} again next round.`
}

export const reorder: CharacterAction<Table> = {
  id: 'reorder',
  label: 'Change place',
  icon: 'back-forth',
  key: 'P',
  group: 'Other',
  offer: (table, actor) =>
    table.fight?.fighters.includes(actor.id) ? { whyNot: whyNoReorder(table, actor) } : undefined,
  *run(table, actor) {
    const turns = turnsOf(table)
    yield* title(`${actor.name} changes place in the order`)
    const was = turns.order.indexOf(actor.id)
    const others = inOrder(table).filter(({ id }) => id !== actor.id)
    const whyNot = (place: number): string | undefined =>
      others
        .slice(place, was)
        .map((over) => whyNoClimb(table, actor, over))
        .findLast(Boolean)
    const wording = (place: number): string =>
      place < was ? `Before ${others[place]?.name}` : `After ${others[place - 1]?.name}`
    const places = was < 0 ? [] : [...turns.order.keys()].filter((place) => place !== was)
    const place = yield* pick({
      key: 'place',
      label: 'New place',
      from: places,
      option: (each) => ({ value: String(each + 1), label: wording(each), whyNot: whyNot(each) }),
      fallback: places.find((each) => each > was),
      none: `${actor.name} has nobody to change places with.`,
    })
    const reason = whyNoReorder(table, actor) ?? whyNot(place)
    if (reason) yield* objection(table, 'no-reorder', reason)

    const { passed } = stateOf(table, actor)
    for (const { id } of others.slice(was, place)) passed[id] = table.fight?.round ?? 0
    const acting = actingFigure(table)
    turns.order = others.map(({ id }) => id).toSpliced(place, 0, actor.id)
    const where = wording(place).replace(/^\w/, (letter) => letter.toLowerCase())
    const neighbour = others[place < was ? place : place - 1]
    report(table, [actor, ...(neighbour ? [neighbour] : [])], `${actor.name} now acts ${where}.`)
    const isDisplaced = acting && yetToAct(table)[0]?.id !== acting.id && !isUnderWay(table, acting)
    if (isDisplaced) passTurn(table)
  },
}
