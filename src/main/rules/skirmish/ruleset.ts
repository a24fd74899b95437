import names from '@resources/skirmish/names.json'
import { sideOf } from '@shared/characters'
import { listed } from '@shared/words'
import { effectTimer } from '../core/conditions/lasting'
import type { Procedure } from '../core/procedure'
import { houseTravel } from '../core/road/house-travel'
import type { Ruleset } from '../core/ruleset'
import type { Span } from '../core/time'
import { characterTimer } from '../core/time'
import { actions } from './actions'
import { creatures } from './character/creatures'
import { gear } from './character/equip'
import { fullHp, isDead } from './character/numbers'
import { flow } from './combat/flow'
import { fields } from './fields'
import { listing } from './listing'
import { effects, spells } from './model/catalogue'
import { memorySchema, sheetSchema } from './model/game'
import type { Character, Skirmish, Table } from './model/game'
import { houseRules, NIGHTLY_PERCENT, ROUND_SECONDS } from './model/house-rules'
import { sheetUpgrades } from './model/upgrades'
import { harm, pagePhrases } from './page-phrases'
import { phrases } from './phrases'
import { sampleCast } from './sample'
import { boardPanels } from './views/board'
import { card, standing, statBlock, stats } from './views/creature'
import { reference } from './views/reference'
import { sheetPanels } from './views/sheet'
import { workshop } from './views/workshop'

function* timePasses(table: Table, creature: Character, { nightsSlept }: Span): Procedure {
  const { name, sheet } = creature
  if (nightsSlept === 0) return
  const nightly = Math.ceil((fullHp(table, sheet) * table.houseRule(NIGHTLY_PERCENT)) / 100)
  const healed = Math.min(sheet.wounds, nightsSlept * nightly)
  const gains = [healed && `${healed} HP`, sheet.manaSpent && `${sheet.manaSpent} mana`].filter(
    (gain) => gain !== 0,
  )
  if (gains.length === 0) return
  sheet.wounds -= healed
  sheet.manaSpent = 0
  if (sideOf(creature) !== 'party') return
  table.log({
    kind: 'character',
    text: `${name} rests, and regains ${listed(gains)}.`,
    who: [creature],
    tone: 'good',
    audience: 'everyone',
  })
}

export const ruleset: Ruleset<Skirmish> = {
  ...listing,
  words: {
    party: 'party',
    gm: 'GM',
    unit: { one: 'metre', many: 'metres' },
    battle: 'Battle',
    rating: 'XP',
  },
  map: { shape: 'square', unitsPerCell: 1 },
  sheet: sheetSchema,
  memory: memorySchema,
  upgrades: { sheet: sheetUpgrades },
  incapacity: (table, who) => (isDead(table, who) ? 'dead' : undefined),
  roundSeconds: (table) => table.houseRule(ROUND_SECONDS),
  timers: [effectTimer, characterTimer<Skirmish>(timePasses)],
  isUnsettled: ({ wounds, manaSpent }) => wounds > 0 || manaSpent > 0,
  gear,
  effects,
  content: [spells],
  fields,
  actions,
  phrases,
  pagePhrases,
  harm,
  houseRules,
  bestiary: { creatures, rating: (_, { sheet }) => sheet.worth },
  views: {
    card,
    statBlock,
    sheet: sheetPanels,
    standing,
    stats,
    panels: boardPanels,
    reference,
    workshop,
  },
  flow,
  travel: houseTravel<Skirmish>({ startYear: 1200, milesADay: 20 }),
  names: () => names,
  sample: { name: 'Ambush at the Ford', cast: sampleCast, opening: ['fight'] },
}
