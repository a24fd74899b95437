import { z } from 'zod'
import data from '@resources/skirmish/creatures.json'
import { catalogue } from '../../core/catalogue'
import { sheetSchema } from '../model/game'

export const creatures = catalogue(
  z.array(
    z.object({
      name: z.string(),
      icon: z.string(),
      kind: z.string(),
      size: z.int().default(1),
      sheet: sheetSchema,
    }),
  ),
  data,
)
