import { total } from '@shared/explained'
import { effectTimer } from '../core/conditions/lasting'
import { houseTravel } from '../core/road/house-travel'
import type { Ruleset } from '../core/ruleset'
import { characterTimer } from '../core/time'
import { actions } from './actions'
import { gear, states } from './character/gear'
import { defeatOf } from './character/strength'
import { flow } from './combat/flow'
import { basicHit } from './combat/gunplay'
import { timePasses, timePassesAway } from './downtime/time'
import { fields } from './fields'
import { listing } from './listing'
import { memorySchema, sheetSchema } from './model/game'
import type { BootHill } from './model/game'
import { effects } from './model/goods'
import { houseRules } from './model/house-rules'
import { foes, names } from './model/tables'
import { sheetUpgrades } from './model/upgrades'
import { harm, pagePhrases } from './page-phrases'
import { phrases } from './phrases'
import { sample } from './sample'
import { card, standing, statBlock, stats } from './views/character'
import { reference } from './views/reference'
import { sheetPanels } from './views/sheet'

export const ruleset: Ruleset<BootHill> = {
  ...listing,
  words: {
    party: 'posse',
    gm: 'referee',
    unit: { one: 'space', many: 'spaces' },
    battle: 'Showdown',
    round: 'turn',
    rating: 'Hit',
  },
  map: { shape: 'square', unitsPerCell: 1 },
  sheet: sheetSchema,
  memory: memorySchema,
  upgrades: { sheet: sheetUpgrades },
  incapacity: (_table, { sheet }) => defeatOf(sheet),
  roundSeconds: () => 10,
  timers: [effectTimer, characterTimer<BootHill>(timePasses, timePassesAway)],
  isUnsettled: ({ wounds, bruises, outUntil }) =>
    wounds.length > 0 || bruises > 0 || outUntil !== null,
  gear,
  effects: { ...effects, states },
  fields,
  actions,
  phrases,
  pagePhrases,
  harm,
  houseRules,
  bestiary: { creatures: foes, rating: (_table, { sheet }) => total(basicHit(sheet)) },
  views: {
    card,
    statBlock,
    sheet: sheetPanels,
    rested: () => ({ wounds: [], bruises: 0, isMounted: false }),
    standing,
    stats,
    panels: () => [],
    reference,
  },
  flow,
  travel: houseTravel<BootHill>({ startYear: 1876, milesADay: 30 }),
  names,
  sample,
}
