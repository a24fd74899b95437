import { effectTimer } from '../core/conditions/lasting'
import { houseTravel } from '../core/road/house-travel'
import type { Ruleset } from '../core/ruleset'
import { characterTimer } from '../core/time'
import { actions } from './actions'
import { timePasses } from './character/recovery'
import { beginNight, endNight } from './character/sanity'
import { flow } from './combat/flow'
import { fields } from './fields'
import { listing } from './listing'
import { memorySchema, outAs, sheetSchema } from './model/game'
import type { Mythos } from './model/game'
import { houseRules } from './model/house-rules'
import { foes, tables } from './model/tables'
import { effects, things } from './model/things'
import { sheetUpgrades } from './model/upgrades'
import { harm, pagePhrases } from './page-phrases'
import { phrases } from './phrases'
import { sample } from './sample'
import { card, sheetPanels, standing, statBlock, stats } from './views/character'
import { reference } from './views/reference'
import { panels, publicPanels } from './views/scene'

export const ruleset: Ruleset<Mythos> = {
  ...listing,
  words: {
    party: 'Investigators',
    gm: 'Moderator',
    unit: { one: 'yard', many: 'yards' },
    battle: 'Scene',
    round: 'exchange',
    rating: 'CR',
  },
  map: { shape: 'square', unitsPerCell: 2 },
  sheet: sheetSchema,
  memory: memorySchema,
  upgrades: { sheet: sheetUpgrades },
  incapacity: (_table, actor) => outAs(actor),
  roundSeconds: () => 10,
  timers: [effectTimer, characterTimer<Mythos>(timePasses)],
  isUnsettled: ({ damage, wounds, careNights, seen, doses, instability, fate }) =>
    fate === 'fainted' ||
    [damage, wounds.length, careNights, seen.length, doses.length, instability].some(Boolean),
  gear: {
    ...things,
    *use(_table, { sheet }, item) {
      if (item.isDose) sheet.doses.push({ ...item, count: 1 })
    },
  },
  effects,
  fields,
  actions,
  phrases,
  pagePhrases,
  harm,
  houseRules,
  bestiary: { creatures: foes, rating: (_table, { sheet }) => sheet.cr },
  views: {
    card: (_table, actor) => card(actor),
    statBlock: (_table, actor) => statBlock(actor),
    sheet: sheetPanels,
    standing: (_table, actor) => standing(actor),
    stats: (_table, actor) => stats(actor),
    panels,
    publicPanels,
    reference,
  },
  flow,
  travel: houseTravel<Mythos>({ startYear: 1925, milesADay: 20 }),
  session: { begin: beginNight, end: endNight },
  names: () => tables().names,
  sample,
}
