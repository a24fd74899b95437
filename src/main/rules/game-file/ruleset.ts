/** The interpreter: from a game file's data to an ordinary ruleset. */
import { z } from 'zod'
import { conditionActions } from '../core/conditions/actions'
import { gearActions } from '../core/items/actions'
import type { Ruleset } from '../core/ruleset'
import { castOf, emptyTable } from './cast'
import type { GameSpec } from './language/schema'
import type { Site } from './language/site'
import { maxKey, numberOf, scopeOf } from './model/game'
import type { Character, FileGame, Scope, Table } from './model/game'
import { modelOf } from './model/model'
import { harmOf, pagePhrasesOf, phrasesOf } from './phrases'
import { Attack } from './play/attack'
import { buttonAction } from './play/buttons'
import { fightActions } from './play/fight-actions'
import { flowOf, unitsOf } from './play/flow'
import { rulesOf } from './play/rules'
import type { Rules } from './play/rules'
import { timerOf, travelOf } from './play/travel'
import { Turns } from './play/turns'
import { Cards } from './views/cards'
import { fieldsOf } from './views/fields'
import { reference } from './views/reference'

const about =
  <Result>(work: (scope: Scope) => Result) =>
  (table: Table, who: Character): Result =>
    work(scopeOf(table, who))

/** Whatever is wrong is noted at `root`, and then the ruleset must not be played. */
export function interpret(
  id: string,
  source: string,
  spec: GameSpec,
  root: Site,
): { ruleset: Ruleset<FileGame>; rules: Rules } {
  const rules = rulesOf(modelOf(spec, root))
  const [attack, turns, cards] = [new Attack(rules), new Turns(rules), new Cards(rules)]
  const combat = { rules, attack, turns, flow: flowOf(rules, attack, turns) }
  const rating = rules.formula(['rating'], spec.rating ?? Object.keys(spec.gauges).map(maxKey)[0])
  const immune = rules.formula(['immune'], spec.immune, 'condition')
  const { name, blurb, credit, icon, words, map } = spec
  const ruleset: Ruleset<FileGame> = {
    id,
    name,
    blurb,
    credit,
    icon,
    source,
    isFile: true,
    words: {
      party: words.party,
      gm: words.gm,
      battle: words.battle,
      round: words.round,
      rating: words.rating,
      unit: unitsOf(rules),
    },
    map: { shape: map.grid === 'hex' ? 'pointy' : 'square', unitsPerCell: map.cell },
    sheet: rules.sheet,
    memory: z.object({}),
    incapacity: about(rules.incapacity),
    roundSeconds: () => spec.turns.seconds,
    timers: [timerOf(rules)],
    gear: { ...rules.goods, load: cards.load && about(cards.load) },
    effects: {
      ...rules.effects,
      isImmune: (table, who, condition) => Boolean(immune.get(scopeOf(table, who, { condition }))),
    },
    fields: (table) => fieldsOf(rules, table),
    actions: [
      ...fightActions(combat),
      ...[...rules.actions.values()].map((action) => buttonAction(rules, action)),
      ...conditionActions('Actions'),
      ...gearActions<Table>('Actions'),
    ],
    phrases: phrasesOf(combat),
    pagePhrases: pagePhrasesOf(rules),
    harm: harmOf(rules),
    houseRules: [],
    bestiary: { creatures: () => creatures, rating: about((scope) => numberOf(rating.get(scope))) },
    views: {
      card: about((scope) => cards.card(scope)),
      statBlock: about((scope) => cards.statBlock(scope)),
      sheet: about((scope) => cards.sheet(scope)),
      rested: (sheet) => cards.rested(sheet),
      standing: about((scope) => cards.standing(scope)),
      stats: about((scope) => cards.stats(scope)),
      panels: () => [],
      reference: (table) => reference(rules, table),
    },
    flow: combat.flow,
    travel: travelOf(rules),
    names: () => ({ first: spec.names, second: [] }),
    sample: {
      ...spec.sample,
      *cast(table) {
        for (const member of party) table.add({ ...member, at: undefined })
      },
    },
  }
  root.findings.checkForLoops()
  const isSound = root.findings.faults.length === 0
  const creatures = isSound
    ? castOf(ruleset, emptyTable(ruleset), root.at('creatures'), spec.creatures, 'template')
    : []
  const party = isSound
    ? castOf(ruleset, emptyTable(ruleset), root.at('sample', 'party'), spec.sample.party, 'player')
    : []
  return { ruleset, rules }
}
