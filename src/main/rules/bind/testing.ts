/** A small cast for tests, written as the Judge would type it into the editor. */
import type { Answers } from '@shared/calls'
import type { Role } from '@shared/characters'
import type { FieldValue } from '@shared/fields'
import { refuse } from '@shared/refusal'
import { roll } from '../core/ask'
import { openBoard } from '../core/board'
import { seeded } from '../core/dice/random'
import { fieldNamed } from '../core/fields'
import { startFight } from '../core/fight'
import type { Belongings } from '../core/item'
import { holderAt } from '../core/items/holders'
import type { PlainTable } from '../core/plain-table'
import { play, rolling } from '../core/play'
import { present } from '../core/table'
import { perform } from '../core/testing/perform'
import { scripted, tableWith } from '../core/testing/script'
import { passTime } from '../core/time'
import { creatures } from './bestiary/creatures'
import { SECONDS_AN_INTERVAL } from './model/clock'
import type { Bind } from './model/game'
import { sheetSchema } from './model/sheet'
import { ruleset } from './ruleset'

/** Fields by name. `like` starts from a bestiary entry, and makes them a foe. */
type Cast = Record<string, { role?: Role; like?: string } & Record<string, FieldValue>>

export class TestTable {
  readonly table: PlainTable<Bind>

  constructor(cast: Cast) {
    const roles = Object.entries(cast).map(([id, { role, like }]) => [
      id,
      { role: role ?? (like ? 'foe' : 'player') },
    ])
    this.table = tableWith(ruleset, Object.fromEntries(roles))
    for (const [id, { role, like, ...values }] of Object.entries(cast)) {
      const creature = creatures().find(({ name }) => name === like)
      if (creature)
        Object.assign(this.table.character(id), {
          drawnFrom: like,
          sheet: sheetSchema.parse(creature.sheet),
        })
      this.set(id, values)
    }
  }

  set(id: string, values: Record<string, FieldValue>): this {
    for (const [name, value] of Object.entries(values)) {
      const field =
        fieldNamed(ruleset.fields(this.table), name) ?? refuse(`No field is called ${name}.`)
      const unknown = field.write(this.table.character(id), value, this.table)
      if (unknown?.length) refuse(`${name} does not know ${unknown.join(', ')}.`)
    }
    return this
  }

  /** Puts them on hexes, in a row unless a place is `[q, r]`. A wall runs just before `wallAt`. */
  map(places: Record<string, number | [number, number]>, wallAt = Infinity): this {
    const cells = Object.entries(places).map(([id, place]) => {
      const [q, r] = typeof place === 'number' ? [place, 0] : place
      return [id, { q, r }]
    })
    this.table.board = openBoard({ shape: 'pointy', diagonals: 'one' }, Object.fromEntries(cells), {
      isWalledOff: (from, to) => from.q < wallAt !== to.q < wallAt,
    })
    return this
  }

  fight(): this {
    scripted(startFight(this.table, ruleset.flow, present<Bind>(this.table)))
    return this
  }

  /** "marl attack", or just "next-round". */
  do(line: string, dice: (number | string)[] = [], answers: Answers = {}): this {
    const [id = '', actor = ''] = line.split(' ').reverse()
    scripted(perform(ruleset, this.table, { id, actor }), dice, answers)
    return this
  }

  /** Likewise, but once the scripted dice run out, the rest are thrown from a seed. */
  rolling(line: string, dice: (number | string)[] = [], answers: Answers = {}, seed = 1): this {
    const [id = '', actor = ''] = line.split(' ').reverse()
    const [left, chance] = [[...dice], rolling(seeded(seed))]
    play(perform(ruleset, this.table, { id, actor }), {
      answer: ({ key }) => answers[key],
      roll: (asked) =>
        left.length > 0 ? scripted(roll(asked), left.splice(0, 1)) : chance.roll(asked),
    })
    return this
  }

  /** Moves the clock on by so many Intervals, with none of the Road's rest or meals. */
  pass(intervals: number, dice: (number | string)[] = []): this {
    scripted(passTime(this.table, intervals * SECONDS_AN_INTERVAL), dice)
    return this
  }

  sheet(id: string): Bind['sheet'] {
    return this.table.character(id).sheet
  }

  /** A field's value. */
  read(id: string, name: string): FieldValue | undefined {
    return fieldNamed(ruleset.fields(this.table), name)?.read(this.table.character(id))
  }

  stats(id: string): Record<string, number | string> {
    return ruleset.views.stats(this.table, this.table.character(id))
  }

  apOf(id: string): number | undefined {
    return this.table.fight?.turns.of[id]?.ap
  }

  get ground(): Belongings {
    return holderAt(this.table, this.table.here).has
  }

  get log(): string {
    return this.table.events.map(({ text }) => text).join('\n')
  }
}
