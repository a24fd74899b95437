import { z } from 'zod'
import data from '@resources/skirmish/creatures.json'
import { catalogue, lazy } from '../../core/catalogue'
import { outfitted } from '../../core/items/outfit'
import { sheetSchema } from '../model/game'
import { outfitting, wearIfFree } from './wear'

const entries = catalogue(
  z.array(
    z.object({
      name: z.string(),
      icon: z.string(),
      kind: z.string(),
      size: z.int().default(1),
      gear: z.string().default(''),
      sheet: sheetSchema,
    }),
  ),
  data,
)

export const creatures = lazy(() => outfitted({ ...outfitting, equip: wearIfFree }, entries()))
