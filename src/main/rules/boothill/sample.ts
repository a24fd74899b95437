import { z } from 'zod'
import castData from '@resources/samples/boothill/cast.json'
import { catalogue, lazy } from '../core/catalogue'
import { profileSchema } from '../core/character'
import { outfitted } from '../core/items/outfit'
import type { Ruleset } from '../core/ruleset'
import { addSampleFoes } from '../core/sample-foes'
import { sheetSchema } from './model/game'
import type { BootHill } from './model/game'
import { outfitting } from './model/goods'
import { foes } from './model/tables'

const entries = catalogue(
  z.array(
    profileSchema.omit({ id: true }).extend({ gear: z.string().default(''), sheet: sheetSchema }),
  ),
  castData,
)

const cast = lazy(() => outfitted(outfitting, entries()))

const IN_THE_STREET = { 'Outlaw 1': 'Outlaw', 'Outlaw 2': 'Outlaw', Brawler: 'Brawler' }

export const sample: Ruleset<BootHill>['sample'] = {
  name: 'Trouble at Sulphur Wells',
  *cast(table) {
    for (const newcomer of cast()) table.add(newcomer)
    addSampleFoes(table, foes(), IN_THE_STREET)
  },
  opening: [],
}
