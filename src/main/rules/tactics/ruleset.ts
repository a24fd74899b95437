import { z } from 'zod'
import names from '@resources/tactics/names.json'
import { sideOf } from '@shared/characters'
import { effectTimer } from '../core/conditions/lasting'
import { numberRule } from '../core/house-rules'
import type { Procedure } from '../core/procedure'
import { houseTravel } from '../core/road/house-travel'
import type { Ruleset } from '../core/ruleset'
import { addSampleFoes } from '../core/sample-foes'
import { characterTimer } from '../core/time'
import type { Span } from '../core/time'
import { actions } from './actions'
import { states, takeStance } from './character/conditions'
import { creatures, recruit, threatOf } from './character/creatures'
import { gear } from './character/gear'
import { isDead, isOut } from './character/numbers'
import { report } from './character/report'
import { heal } from './combat/harm'
import { fields } from './fields'
import { listing } from './listing'
import { sheetSchema } from './model/game'
import type { Character, Table, Tactics } from './model/game'
import { effects, spells } from './model/gear'
import { sheetUpgrades } from './model/upgrades'
import { harm, pagePhrases } from './page-phrases'
import { phrases } from './phrases'
import { flow } from './turns/flow'
import { card, standing, statBlock, stats } from './views/figure'
import { reference } from './views/reference'
import { sheetPanels } from './views/sheet'
import { turnPanels } from './views/turn-panel'

const NIGHTLY_HP = numberRule({
  key: 'nightlyHp',
  label: 'HP healed by a night’s rest',
  group: 'Recovery',
  min: 0,
  max: 999,
  fallback: 5,
})

function* timePasses(table: Table, figure: Character, { nightsSlept }: Span): Procedure {
  if (nightsSlept > 0) figure.sheet.wasMended = false
  const healed = heal(figure, nightsSlept * table.houseRule(NIGHTLY_HP))
  if (healed === 0) return
  if (!isOut(figure)) takeStance(figure, 'standing')
  if (sideOf(figure) !== 'party') return
  report(table, [figure], `${figure.name} rests, and regains ${healed} HP.`, { tone: 'good' })
}

const SAMPLE_SQUAD = { Vesna: 'Soldier', Tamsin: 'Duelist', Bram: 'Bruiser', Quill: 'Mage' }
const SAMPLE_FOES = { 'Thug 1': 'Thug', 'Thug 2': 'Thug', Trooper: 'Trooper', Hound: 'Hound' }

export const ruleset: Ruleset<Tactics> = {
  ...listing,
  words: {
    party: 'squad',
    gm: 'GM',
    unit: { one: 'hex', many: 'hexes' },
    battle: 'Battle',
    rating: 'Threat',
  },
  map: { shape: 'pointy', unitsPerCell: 1 },
  sheet: sheetSchema,
  memory: z.object({}),
  upgrades: { sheet: sheetUpgrades },
  incapacity: (_table, figure) => (isDead(figure) ? 'dead' : isOut(figure) ? 'out' : undefined),
  roundSeconds: () => 3,
  timers: [effectTimer, characterTimer<Tactics>(timePasses)],
  isUnsettled: ({ wounds, wasMended }) => wounds > 0 || wasMended,
  gear,
  effects: { ...effects, states },
  content: [spells],
  fields,
  actions,
  phrases,
  pagePhrases,
  harm,
  houseRules: [NIGHTLY_HP],
  bestiary: {
    creatures: () => creatures().foes,
    rating: (table, { sheet }) => threatOf(table, sheet),
  },
  views: {
    card,
    statBlock,
    sheet: sheetPanels,
    rested: () => ({ wounds: 0, stance: 'standing', isRestrained: false }),
    standing,
    stats,
    panels: turnPanels,
    reference,
  },
  flow,
  travel: houseTravel<Tactics>({ startYear: 2140, milesADay: 20 }),
  names: () => names,
  sample: {
    name: 'The Pump House',
    *cast(table) {
      for (const [name, template] of Object.entries(SAMPLE_SQUAD)) recruit(table, template, name)
      addSampleFoes(table, creatures().foes, SAMPLE_FOES)
    },
    opening: ['fight'],
  },
}
