/** Fights have no turn order: in each exchange, everyone who matters makes one roll. */
import { sideOf } from '@shared/characters'
import { count } from '@shared/words'
import { say } from '../../core/ask'
import { opponents } from '../../core/fight'
import { answering } from '../../core/play'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import { beginRound } from '../../core/time'
import type { TurnFlow } from '../../core/turn-flow'
import { askVictory } from '../character/recovery'
import { canAct, isDying, isImportant, outAs, turnsSchema } from '../model/game'
import type { Character, Mythos, Table } from '../model/game'
import { attack, MOST_EXTRA_ENEMIES } from './combat'

const hasRolled = ({ fight }: Table, { id }: Character): boolean =>
  fight?.turns.rolled.includes(id) ?? false

export function* nextExchange(table: Table): Procedure {
  const { fight } = table
  if (!fight) return
  fight.turns.rolled = []
  yield* beginRound(table, 'Exchange')
}

const nextToRoll = (table: Table): Character | undefined =>
  fighters(table).find((each) => isImportant(each) && canAct(each) && !hasRolled(table, each))

/** Once everyone has rolled, another roll can only belong to the next exchange. */
export function* nextExchangeIfDue(table: Table): Procedure {
  const hasBegun = fighters(table).some((each) => isImportant(each) && hasRolled(table, each))
  if (hasBegun && !nextToRoll(table)) yield* nextExchange(table)
}

/** Each takes the opponent opposite them in the line, and the larger side shares out its extras. */
function* fightPlainly(table: Table, actor: Character): Procedure {
  const enemies = opponents(table, actor).filter(
    (each) => canAct(each) && sideOf(each) !== 'neutral',
  )
  const line = fighters(table).filter((each) => canAct(each) && sideOf(each) === sideOf(actor))
  const place = line.indexOf(actor)
  const facing = enemies.filter((_, index) => index % line.length === place)
  const target = facing[0] ?? enemies[place % enemies.length]
  if (!target) return
  const crowd = Math.min(MOST_EXTRA_ENEMIES, Math.max(0, facing.length - 1))
  yield* answering({ crowd }, attack(table, actor, target))
}

function* playRound(table: Table): Procedure {
  const willing = fighters(table).filter((each) =>
    isImportant(each) ? sideOf(each) !== 'neutral' : sideOf(each) === 'party',
  )
  for (const actor of willing) {
    if (canAct(actor) && !hasRolled(table, actor)) yield* fightPlainly(table, actor)
  }
  yield* nextExchange(table)
}

export const flow: TurnFlow<Mythos> = {
  turns: turnsSchema,
  *begin() {},
  *join() {},
  leave({ fight }, { id }) {
    if (fight) fight.turns.rolled = fight.turns.rolled.filter((other) => other !== id)
  },
  *end(table) {
    for (const { name } of fighters(table).filter(isDying)) {
      yield* say(`${name} is dying, and must be saved before the scene ends.`, 'bad')
    }
    yield* askVictory(table)
  },
  tracker: (table) => ({
    heading: `Exchange ${table.fight?.round ?? 1}`,
    hasNoTurns: true,
    fighters: fighters(table).map((actor) => ({
      id: actor.id,
      badge: isImportant(actor) ? undefined : `CR ${actor.sheet.cr}`,
      note: outAs(actor) ?? (hasRolled(table, actor) ? 'has rolled' : undefined),
      spent: !canAct(actor) || hasRolled(table, actor),
    })),
    acting: nextToRoll(table)?.id ?? null,
    buttons: [{ label: 'Next exchange', key: 'n', instant: true, call: { id: 'next-exchange' } }],
  }),
  engage: (_table, actor, target) => ({
    id: 'attack',
    actor: actor.id,
    answers: { target: target.id },
  }),
  reach: () => [],
  *move(table, actor, { cells, cost }) {
    const destination = cells.at(-1)
    if (!destination) return
    table.board?.place(actor.id, destination)
    const text = `${actor.name} moves ${count(Math.round(cost), 'yard')}.`
    table.log({ kind: 'map', text, who: [actor], audience: 'gm' })
  },
  playRound,
  tactics: {
    does: [
      'Every Investigator and important actor attacks once an exchange, with their most harmful weapon, for modest Stakes.',
      'The sides pair off in order, and Enemies left over gang up evenly.',
      'Wounds, Instability, protection, poor light and fainting all count.',
      'Where neither is an important actor, the higher CR wins by degree 3.',
    ],
    ignores: [
      'Horror, Stability checks and Sanity Points.',
      'Fleeing, Stories, morphine and saving the dying.',
      'Distances on the map.',
    ],
  },
}
