import { IN_PLAY } from '@shared/characters'
import type { Role } from '@shared/characters'
import type { FieldValue } from '@shared/fields'
import type { GameEvent } from '@shared/log'
import type { Ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import type { Board } from './board'
import type { Calendar } from './calendar/calendar'
import { admitted } from './character'
import type { Character, Newcomer } from './character'
import { Catalogue } from './content'
import type { ContentKind, Entry } from './content'
import { valueOf } from './house-rules'
import type { HouseRule } from './house-rules'
import { FIRST_GROUND, whereIs } from './location'
import { PlainRecords } from './plain-records'
import type { RecordLists } from './plain-records'
import type { Fight, Game, Table, TableRules } from './table'
import type { Timer } from './timer'

/** A table as plain data, which can be copied or sent to a worker. */
export interface TableState<G extends Game = Game> {
  now: number
  characters: Character<G['sheet']>[]
  fight: Fight<G['turns']> | null
  memory: G['memory']
  houseRules: Record<string, FieldValue>
  records?: RecordLists
  /** The GM's own entries, by kind. Copies of a table share them, as no fight changes one. */
  content?: Record<string, Entry[]>
}

const catalogues = new WeakMap<Entry[], unknown>()

/** A table that is no part of any campaign. It takes over the state that it is given. */
export class PlainTable<G extends Game = Game> implements Table<G> {
  now: number
  fight: Fight<G['turns']> | null
  board: Board | null = null
  isSilent = false
  readonly here = FIRST_GROUND
  readonly memory: G['memory']
  readonly houseRules: Record<string, FieldValue>
  readonly records: PlainRecords
  readonly events: GameEvent[] = []
  private readonly cast = new Map<string, Character<G['sheet']>>()
  private readonly entries: Record<string, Entry[]>
  private idsIssued = 0

  constructor(
    state: TableState<G>,
    readonly calendar: Calendar,
    readonly ruleset: TableRules<G>,
  ) {
    this.now = state.now
    this.fight = state.fight
    this.memory = state.memory
    this.houseRules = state.houseRules
    this.records = new PlainRecords(state.records)
    this.entries = state.content ?? {}
    for (const character of state.characters) this.cast.set(character.id, character)
  }

  get timers(): Timer<Table<G>>[] {
    return this.ruleset.timers
  }

  groundUnder(who: Character): Ref {
    return whereIs(who) ?? this.here
  }

  content<Of extends Entry>(kind: ContentKind<Of>): Catalogue<Of> {
    const own = (this.entries[kind.kind] ??= []) as Of[]
    if (!catalogues.has(own)) catalogues.set(own, new Catalogue(kind, own))
    return catalogues.get(own) as Catalogue<Of>
  }

  character(id: string): Character<G['sheet']> {
    return this.find(id) ?? refuse('That character is no longer here.')
  }

  find(id: string): Character<G['sheet']> | undefined {
    return this.cast.get(id)
  }

  characters(...roles: Role[]): Character<G['sheet']>[] {
    const everyone = [...this.cast.values()]
    return roles.flatMap((role) => everyone.filter((character) => character.role === role))
  }

  /** It has only the one place. */
  charactersAt(): Character<G['sheet']>[] {
    return this.characters(...IN_PLAY)
  }

  unsettled(): Character<G['sheet']>[] {
    return this.characters(...IN_PLAY, 'reserve')
  }

  feelingWeather(): Character<G['sheet']>[] {
    return this.unsettled()
  }

  add(newcomer: Newcomer<G['sheet']>): Character<G['sheet']> {
    const character = admitted(newcomer, this.newId())
    this.cast.set(character.id, character)
    return character
  }

  remove(id: string): void {
    this.cast.delete(id)
  }

  houseRule<Value extends FieldValue>(rule: HouseRule<Value>): Value {
    return valueOf(rule, this.houseRules)
  }

  log(event: GameEvent): void {
    if (!this.isSilent) this.events.push(event)
  }

  newId(): string {
    return `plain-${++this.idsIssued}`
  }
}
