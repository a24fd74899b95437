import type { Button } from '@shared/calls'
import type { Role } from '@shared/characters'
import type { FieldInput, FieldValue } from '@shared/fields'
import type { GameEvent } from '@shared/log'
import type { Ref } from '@shared/ref'
import type { Board } from './board'
import type { Calendar } from './calendar/calendar'
import type { Character, Incapacity, Newcomer } from './character'
import type { CommonSheet } from './common-sheet'
import type { Catalogue, ContentKind, Entry } from './content'
import type { EffectRules } from './effects'
import type { Goods, Load, Payment } from './gear'
import type { HouseRule } from './house-rules'
import type { Belongings, ItemEntry } from './item'
import type { Procedure } from './procedure'
import type { Records } from './records'
import type { Timer } from './timer'

/** The three things whose shape a ruleset decides. */
export interface Game {
  /** A character's numbers and belongings. */
  sheet: CommonSheet
  /** Whose turn it is and what they have spent, for as long as a fight lasts. */
  turns: unknown
  /** What stays on the table between actions, such as an open task or custom classes. */
  memory: unknown
}

export interface Fight<Turns = unknown> {
  id: string
  round: number
  /** Characters' ids, in the order that they joined. */
  fighters: string[]
  turns: Turns
}

type Someone<G extends Game> = Character<G['sheet']>

type Carried<G extends Game> = G['sheet']['gear'][number]

export interface GearRules<G extends Game = Game> extends Goods {
  /** Left out, nobody is slowed by what they carry. */
  load?(table: Table<G>, who: Someone<G>): Load
  /** Left out, things weigh what they say, and coins nothing. */
  weigh?(has: Belongings): number
  /** What a cart of that name bears. */
  limitOf?(table: Table<G>, name: string): number | undefined
  /** Puts to use what someone has been fitted out with, if nothing else is in its place. */
  equip?(sheet: G['sheet'], stack: Carried<G>): void
  /** A thing as it is made or bought for someone, as when armour comes in sizes. */
  fitted?(sheet: G['sheet'], item: Carried<G>): Carried<G>
  /** For the game's own ways of writing an item: gives "name (label value, label value)". */
  respell?(entry: string): string
  /** The words for the places that an item can be, other than carried. */
  places?: Record<string, string>
  /** What leads an item's buttons on a sheet, such as Wear. */
  buttons?(table: Table<G>, who: Someone<G>, stack: Carried<G>): Button[]
  /** What a seller asks for one thing, where the game has more to say than the list. */
  asking?(table: Table<G>, listed: number): Procedure<number>
  /** Told of money that someone has just parted with, for a game that rewards spending. */
  paid?(table: Table<G>, who: Someone<G>, payment: Payment): Procedure
  /** Returns true if it has seen to something bought that is not carried, such as a horse. */
  deliver?(table: Table<G>, entry: ItemEntry, count: number): boolean
  /** What using one up does, besides. */
  use?(table: Table<G>, who: Someone<G>, stack: Carried<G>): Procedure
}

/** What code that serves every game asks of the one being played. */
export interface TableRules<G extends Game = Game> {
  /** Why someone can do nothing, if so. `incapacity.ts` has the usual ways to ask. */
  incapacity(table: Table<G>, character: Character<G['sheet']>): Incapacity | undefined
  /** What the parts of a sheet are called. */
  fields(table: Table<G>): { key: string; label: string; aliases?: string[]; input: FieldInput }[]
  gear: GearRules<G>
  effects: EffectRules & {
    /**
     * Conditions that the game's own rules keep track of, such as a stance.
     * An effect of the same name says when one ends.
     */
    states?: { name: string; set(table: Table, who: Character, isOn: boolean): void }[]
    isImmune?(table: Table<G>, who: Someone<G>, condition: string): boolean
  }
  roundSeconds(table: Table<G>): number
  /** What time does, such as healing and ageing. */
  timers: Timer<Table<G>>[]
}

/**
 * All that rules can see and change. Whatever it hands out is live: assign to it and the change
 * is made. In play it is a draft of the campaign; in tests and forecasts, plain objects.
 */
export interface Table<G extends Game = Game> {
  /** Seconds on the campaign clock. `passTime` moves it. */
  now: number
  fight: Fight<G['turns']> | null
  readonly memory: G['memory']
  readonly ruleset: TableRules<G>
  /** The ruleset's and, in a campaign, its features'. */
  readonly timers: readonly Timer<Table<G>>[]
  readonly calendar: Calendar
  /** Where play is: where the fight is, or the party, or the part of it that acted last. */
  readonly here: Ref
  /** The battlemap of that place, if there is one. Every rule must also work without. */
  readonly board: Board | null
  /**
   * Set in a forecast's fights: nobody reads the log, and every question takes its fallback. A rule
   * may then leave out its words and its options, but nothing that changes what happens.
   */
  readonly isSilent?: boolean
  /** Any kind of record. What follows are short ways to the commonest. */
  readonly records: Records
  /** Game content of one kind: the book's and the GM's own alike. */
  content<Of extends Entry>(kind: ContentKind<Of>): Catalogue<Of>
  /** Refuses if there is no such character. */
  character(id: string): Character<G['sheet']>
  find(id: string): Character<G['sheet']> | undefined
  /** By role in the order given, and then oldest first. */
  characters(...roles: Role[]): Character<G['sheet']>[]
  /** Those in play who are there, in the same order. */
  charactersAt(location: Ref): Character<G['sheet']>[]
  /** At least all those in play or in reserve whom the hours of one day could change. */
  unsettled(): Character<G['sheet']>[]
  /** At least all those in play or in reserve who pass the travel rules' `feelsWeather`. */
  feelingWeather(): Character<G['sheet']>[]
  add(newcomer: Newcomer<G['sheet']>): Character<G['sheet']>
  remove(id: string): void
  /** Where what they drop will lie. */
  groundUnder(who: Character): Ref
  houseRule<Value extends FieldValue>(rule: HouseRule<Value>): Value
  log(event: GameEvent): void
  newId(): string
}

type Cast<G extends Game> = Character<G['sheet']>[]

/** Players' characters and their companions, wherever they are. */
export const party = <G extends Game>(table: Table<G>): Cast<G> =>
  table.characters('player', 'companion')

/** Everyone here, who could act or be acted on now. */
export const present = <G extends Game>(table: Table<G>): Cast<G> =>
  table.charactersAt(table.here).filter(({ presence }) => presence === 'present')

export function fighters<G extends Game>(table: Table<G>): Cast<G> {
  const cast: Cast<G> = []
  for (const id of table.fight?.fighters ?? []) {
    const fighter = table.find(id)
    if (fighter) cast.push(fighter)
  }
  return cast
}

/** The fighters, wherever they have got to, and then everyone else who is here. */
export const everyoneAbout = <G extends Game>(table: Table<G>): Cast<G> => [
  ...new Set([...fighters(table), ...present(table)]),
]

/** Adds an entry of the GM's own. */
export function define<Of extends Entry>(table: Table, kind: ContentKind<Of>, entry: Of): Of {
  const catalogue = table.content(kind)
  const made = table.records.put(kind, { ...entry, id: table.newId() })
  catalogue.add(made)
  return made
}
