import type { z } from 'zod'
import type { Block, Card, Gauge, Panel } from '@shared/blocks'
import type { RulesetInfo } from '@shared/contract/rulebook'
import type { Action } from './action'
import type { Character, Newcomer } from './character'
import type { CommonSheet } from './common-sheet'
import type { ContentKind } from './content'
import type { Field } from './fields'
import type { HarmRules } from './harm'
import type { HouseRule } from './house-rules'
import type { PagePhrase } from './page-phrase'
import type { Phrase } from './phrase'
import type { Procedure } from './procedure'
import type { Kind, Upgrade } from './records'
import type { Game, Table, TableRules } from './table'
import type { Travel } from './travel'
import type { TurnFlow } from './turn-flow'

/** How a character stands, for tokens, odds and forecasts. No rule may be built on it. */
export interface Standing {
  /** The first is what harm wears down or fills up. */
  gauges: [Gauge, ...Gauge[]]
  /** Plain to see, in a word each: "prone", "aiming". */
  conditions: string[]
}

/** An entry of the built-in bestiary, at its typical values. */
export type BestiaryEntry<Sheet = CommonSheet> = Omit<Newcomer<Sheet>, 'role'>

export interface Bestiary<G extends Game> {
  creatures(): BestiaryEntry<G['sheet']>[]
  /** How dangerous a creature is, to sort and filter by. */
  rating(table: Table<G>, creature: Character<G['sheet']>): number
  /** Makes one drawn from a built-in entry an individual, where the books give ranges. */
  vary?(table: Table<G>, creature: Character<G['sheet']>): Procedure
}

/** How characters and the state of play are shown. None of these changes anything. */
interface Views<G extends Game> {
  /** Narrow and short: six must fit down the side of a small screen. */
  card(table: Table<G>, character: Character<G['sheet']>): Card
  statBlock(table: Table<G>, character: Character<G['sheet']>): Card
  /** The rest of a character sheet, beside its fields: gear, wounds, spells, history. */
  sheet(table: Table<G>, character: Character<G['sheet']>): Panel[]
  standing(table: Table<G>, character: Character<G['sheet']>): Standing
  /** What would differ on the sheet if they were unhurt and at ease. Paper's numbers are those. */
  rested?(sheet: G['sheet']): Partial<G['sheet']>
  /** The numbers that `bothy show` gives. */
  stats(table: Table<G>, character: Character<G['sheet']>): Record<string, number | string>
  /** What lies on the table now, such as an open task or a declaration board. */
  panels(table: Table<G>): Panel[]
  /** What the players may be shown of that, built only from what they know. */
  publicPanels?(table: Table<G>): Panel[]
  /** The tables of a cardboard screen, drawn from the data that the rules use. */
  reference(table: Table<G>): Panel[]
  /** Beside the house rules: editors for the ruleset's own lists, such as classes. */
  workshop?(table: Table<G>): Block[]
}

export interface Ruleset<G extends Game = Game> extends RulesetInfo, TableRules<G> {
  /** The text of the game file that it was made from, if it was. */
  source?: string
  /** The grid that a new battlemap starts with. */
  map: { shape: 'pointy' | 'square'; unitsPerCell: number }
  /** What entering a room takes, where the game says. Otherwise it is ten minutes. */
  exploringTurnSeconds?: number
  /** Parsing `{}` must give a playable blank: a character needs only a name. */
  sheet: z.ZodType<G['sheet']>
  /** Parsing `{}` must give the memory of a new campaign. */
  memory: z.ZodType<G['memory']>
  /** Whether time could change this sheet within a day, other than by ending its effects. */
  isUnsettled?(sheet: G['sheet']): boolean
  /** For sheets, fights' turns and memories that an earlier release stored. */
  upgrades?: Partial<Record<keyof Game, Upgrade[]>>
  /** Kinds of content besides items, shops, conditions and talents, such as spells. */
  content?: ContentKind[]
  /** Kinds of record that only this game has. */
  kinds?: Kind[]
  fields(table: Table<G>): Field<G>[]
  actions: Action<Table<G>>[]
  phrases: Phrase<Table<G>>[]
  /** How its books print a check, so that a page can play it. */
  pagePhrases: PagePhrase<Table<G>>[]
  harm: HarmRules<G>
  houseRules: HouseRule[]
  bestiary: Bestiary<G>
  views: Views<G>
  flow: TurnFlow<G>
  travel: Travel<G>
  /** A game night starts or ends, with the absent already set away. */
  session?: { begin(table: Table<G>): Procedure; end(table: Table<G>): Procedure }
  /** Names for the generator to put together: a first name, and sometimes a second. */
  names(): { first: string[]; second: string[] }
  sample: {
    name: string
    /** Adds the cast. Dice are rolled from a fixed seed, and every fallback is taken. */
    cast(table: Table<G>): Procedure
    /** Command-bar lines, run once the sample's maps and notes are in place. */
    opening: string[]
  }
}

/** In the order that the library lists them. */
export const contentKinds = ({ gear, effects, content = [] }: Ruleset): ContentKind[] => [
  gear.items,
  ...content,
  effects.talents,
  effects.conditions,
  gear.shops,
]
