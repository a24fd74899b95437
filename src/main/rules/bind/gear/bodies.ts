/** The Weight of flesh: lifting it, dragging it and squeezing it through gaps. */
import { listed, numeral } from '@shared/words'
import {
  askNumber,
  choose,
  confirm,
  objection,
  pickCharacter,
  pickCharacters,
} from '../../core/ask'
import { addEffect } from '../../core/conditions/lasting'
import { areOpposed } from '../../core/fight'
import { itemName } from '../../core/item'
import { countOf } from '../../core/items/stacks'
import { weighUp } from '../../core/items/transfer'
import { present } from '../../core/table'
import { bodyWeight, gearWeight, penalty, WORST_BEARABLE } from '../character/load'
import { record, tell } from '../character/narrate'
import { isDown, maxHp } from '../character/pools'
import { touch } from '../health/contagion'
import type { Character, Table } from '../model/game'
import { stackWeight } from '../model/item'
import type { MenuItem } from '../prompts/menu'

const WAYS = [
  { value: 'Carrying', label: 'Carry' },
  { value: 'Dragging', label: 'Drag', hint: 'Helpers share the Weight, and rope makes it easier.' },
] as const

const others = (table: Table, who: Character): Character[] =>
  present(table).filter(({ id }) => id !== who.id)

const carry: MenuItem = {
  id: 'carry',
  label: 'Carry or drag someone',
  hint: 'A body weighs three times its maximum HP.',
  *run(table, who) {
    const from = others(table, who).sort(
      (a, b) => Number(isDown(b.sheet)) - Number(isDown(a.sheet)),
    )
    const body = yield* pickCharacter({
      key: 'target',
      label: 'Whom',
      from,
      hint: ({ sheet }) => `Weight ${bodyWeight(sheet)}`,
    })
    const way = yield* choose({ key: 'way', label: '', options: WAYS, fallback: 'Carrying' })
    const able =
      way === 'Dragging'
        ? from.filter(
            (each) => each.id !== body.id && !areOpposed(who, each) && !isDown(each.sheet),
          )
        : []
    const team = [who, ...(yield* pickCharacters({ key: 'helpers', label: 'With', from: able }))]
    const hasRope = way === 'Dragging' && team.some(({ sheet }) => countOf(sheet, 'rope') > 0)
    const isRoped = hasRope && (yield* confirm({ key: 'rope', label: 'With rope', fallback: true }))

    const compare = weighUp(table, team)
    const changes = { load: Math.ceil(bodyWeight(body.sheet) / team.length), haul: Number(isRoped) }
    for (const { sheet } of team)
      addEffect(sheet, { name: `${way} ${body.name}`, note: `Weight ${changes.load}.`, changes })
    yield* compare()
    const weakest = team.find((each) => penalty(table, each) < WORST_BEARABLE)
    if (weakest)
      yield* objection(
        table,
        'too-heavy',
        `At ${numeral(penalty(table, weakest))}, ${weakest.name} cannot shift ${body.name}.`,
      )
    const bearers = listed(team.map((each) => `${each.name} (${numeral(penalty(table, each))})`))
    tell(
      table,
      [...team, body],
      `${way} ${body.name}, who has Weight ${bodyWeight(body.sheet)}: ${bearers}.`,
    )
    for (const each of team) touch(table, each, body)
  },
}

/** Heaviest first, until they are slim enough. */
function mustShed({ sheet }: Character, excess: number): string[] {
  let left = excess
  const shed: string[] = []
  for (const item of sheet.gear.toSorted((a, b) => stackWeight(b) - stackWeight(a))) {
    if (left <= 0) break
    left -= stackWeight(item)
    shed.push(itemName(item, item.count))
  }
  return left > 0 ? [...shed, 'coins'] : shed
}

const tunnel: MenuItem = {
  id: 'tunnel',
  label: 'Narrow tunnel',
  hint: 'Who fits, and what they must take off first.',
  *run(table, first) {
    const limit = yield* askNumber({
      key: 'limit',
      label: 'The most Weight that fits',
      min: 1,
      max: 999,
      fallback: 21,
    })
    for (const who of present(table).filter((each) => !areOpposed(first, each))) {
      const excess = bodyWeight(who.sheet) - limit
      const verdict =
        excess <= 0
          ? 'fits'
          : excess > gearWeight(who.sheet)
            ? `cannot fit, being ${3 * maxHp(who.sheet)} even bare`
            : `fits after pushing through: ${listed(mustShed(who, excess))}`
      const text = `${who.name}, at Weight ${bodyWeight(who.sheet)}, ${verdict}.`
      record(table, 'character', who, text)
    }
  },
}

export const bodyActions = [carry, tunnel]
