import { z } from 'zod'
import castData from '@resources/samples/boothill/cast.json'
import { catalogue } from '../core/catalogue'
import { profileSchema } from '../core/character'
import type { Ruleset } from '../core/ruleset'
import { addSampleFoes } from '../core/sample-foes'
import { sheetSchema } from './model/game'
import type { BootHill } from './model/game'
import { foes } from './model/tables'

const cast = catalogue(
  z.array(profileSchema.omit({ id: true }).extend({ sheet: sheetSchema })),
  castData,
)

const IN_THE_STREET = { 'Outlaw 1': 'Outlaw', 'Outlaw 2': 'Outlaw', Brawler: 'Brawler' }

export const sample: Ruleset<BootHill>['sample'] = {
  name: 'Trouble at Sulphur Wells',
  *cast(table) {
    for (const newcomer of cast()) table.add(newcomer)
    addSampleFoes(table, foes(), IN_THE_STREET)
  },
  opening: [],
}
