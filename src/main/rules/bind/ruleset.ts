import { z } from 'zod'
import names from '@resources/bind/names.json'
import { catalogue } from '../core/catalogue'
import { effectTimer } from '../core/conditions/lasting'
import type { Ruleset } from '../core/ruleset'
import { actions } from './actions'
import { bestiary } from './bestiary/creatures'
import { endTheNight } from './character/codes'
import { flow } from './combat/flow'
import { fields } from './fields'
import { gear } from './gear/rules'
import { diseaseTimer } from './health/sickness'
import { rotTimer } from './inventory/rot'
import { listing } from './listing'
import { spells } from './magic/spellbook'
import { memorySchema } from './model/game'
import type { Bind } from './model/game'
import { houseRules } from './model/house-rules'
import { effects } from './model/modifiers'
import { sheetSchema } from './model/sheet'
import { memoryUpgrades, sheetUpgrades } from './model/upgrades'
import { phrases } from './phrases'
import { harm, pagePhrases } from './phrases/page-phrases'
import { cityTimer } from './places/lost-city'
import { travel } from './road/travel'
import { sample } from './sample'
import { incapacity } from './turns/action-points'
import { card, standing } from './views/card'
import { panels } from './views/panels'
import { reference } from './views/reference'
import { sheetPanels } from './views/sheet'
import { statBlock, stats } from './views/stat-block'
import { publicPanels } from './views/task-panels'

export const ruleset: Ruleset<Bind> = {
  ...listing,
  words: {
    party: 'troupe',
    gm: 'Judge',
    unit: { one: 'step', many: 'steps' },
    battle: 'Battle',
    rating: 'CR',
  },
  map: { shape: 'pointy', unitsPerCell: 1 },
  sheet: sheetSchema,
  memory: memorySchema,
  upgrades: { sheet: sheetUpgrades, memory: memoryUpgrades },
  incapacity,
  roundSeconds: () => 6,
  timers: [effectTimer, diseaseTimer, rotTimer, cityTimer],
  gear,
  effects,
  content: [spells],
  fields,
  actions,
  phrases,
  pagePhrases,
  harm,
  houseRules,
  bestiary,
  views: {
    card,
    statBlock,
    standing,
    stats,
    sheet: sheetPanels,
    rested: () => ({ wounds: 0, ep: 0, poisonEp: 0, diseaseEp: 0 }),
    panels,
    publicPanels,
    reference,
  },
  flow,
  travel,
  session: { *begin() {}, end: endTheNight },
  names: catalogue(z.object({ first: z.array(z.string()), second: z.array(z.string()) }), names),
  sample,
}
