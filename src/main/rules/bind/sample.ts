import type { z } from 'zod'
import { bookLexicon, fitOut } from '../core/items/outfit'
import type { Ruleset } from '../core/ruleset'
import { creatures } from './bestiary/creatures'
import { outfitting } from './inventory/belongings'
import type { Bind } from './model/game'
import { sheetSchema } from './model/sheet'
import type { Sheet } from './model/sheet'

const outfitted = (traits: z.input<typeof sheetSchema>, gear: string): Sheet =>
  fitOut(bookLexicon(outfitting), sheetSchema.parse(traits), gear)

const troupe = (): { name: string; icon: string; sheet: Sheet }[] => [
  {
    name: 'Marl',
    icon: 'barbute',
    sheet: outfitted(
      {
        race: 'human',
        concept: 'Brother',
        rank: 'Hunter',
        code: 'Tribalist',
        strength: 2,
        dexterity: 1,
        speed: 1,
        wits: -1,
        skills: { melee: 1, crafts: 1, athletics: 1, medicine: 1 },
        talents: [{ name: 'Guardian' }],
      },
      'shortsword, partial leather, 3 rations, 2 sp, 30 cp',
    ),
  },
  {
    name: 'Ysolt',
    icon: 'woman-elf-face',
    sheet: outfitted(
      {
        race: 'elf',
        concept: 'Loner',
        rank: 'Hunter',
        code: 'Wanderer',
        dexterity: 1,
        wits: 1,
        charisma: 2,
        skills: { air: 1, fate: 1, academics: 1, medicine: 1 },
        spells: ['Wind Chill', 'Little Blessing', 'Curse', 'Boke'],
      },
      'rapier, 2 rations, 4 sp',
    ),
  },
  {
    name: 'Pib',
    icon: 'bad-gnome',
    sheet: outfitted(
      {
        race: 'gnome',
        concept: 'Thief',
        rank: 'Digger',
        debt: 4000,
        code: 'Noble',
        strength: -1,
        dexterity: 2,
        intelligence: 1,
        charisma: 1,
        skills: { melee: 1, larceny: 2, stealth: 1, vigilance: 1 },
        talents: [{ name: 'Specialist', subject: 'locks' }],
      },
      'dagger, 2 rations, lock picks, 18 cp',
    ),
  },
  {
    name: 'Hask',
    icon: 'hyena-head',
    sheet: outfitted(
      {
        race: 'gnoll',
        concept: 'Barbarian',
        rank: 'Hunter',
        code: 'Conqueror',
        strength: 3,
        speed: 1,
        intelligence: -1,
        charisma: -2,
        skills: { melee: 1, projectiles: 1, survival: 2, athletics: 1 },
        talents: [{ name: 'Adrenaline Surge' }],
      },
      'spear, 3 rations, 6 torches, tinder box, 12 cp',
    ),
  },
]

export const sample: Ruleset<Bind>['sample'] = {
  name: 'The Lonely Road',
  *cast(table) {
    for (const member of troupe()) table.add({ ...member, role: 'player' })
    const donkey = creatures().find(({ name }) => name === 'Donkey')
    const sheet = outfitted({ ...donkey?.sheet, strength: 2 }, '2 rations, rope')
    table.add({ ...donkey, name: 'Thistle', drawnFrom: 'Donkey', role: 'companion', sheet })
  },
  opening: [
    'log Three days out of Coldharbour, the snow stops and a mist comes down.',
    'log Small, bare footprints cross the road. Stannow is still 45 miles off.',
  ],
}
