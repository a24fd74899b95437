import type { Ruleset } from '../core/ruleset'
import { sheetSchema } from './game'
import type { BootHill } from './game'
import { weaponNamed } from './tables'
import { loadedWith } from './weapons'

const POSSE = [
  {
    name: 'Jed Calloway',
    icon: 'western-hat',
    arms: ['single action', 'knife'],
    sheet: {
      scores: { strength: 58, speed: 90, gun: 64, throwing: 50, bravery: 55 },
      gunfights: 3,
      age: 24,
      birthday: { month: 'January', day: 20 },
      cartridges: 40,
      dollars: 31,
    },
  },
  {
    name: 'Etta Navarro',
    icon: 'law-star',
    arms: ['carbine', 'derringer'],
    sheet: {
      scores: { strength: 40, speed: 72, gun: 88, throwing: 45, bravery: 82 },
      gunfights: 5,
      age: 33,
      birthday: { month: 'June', day: 2 },
      cartridges: 60,
      dollars: 54,
    },
  },
  {
    name: 'Isom Freeman',
    icon: 'lasso',
    arms: ['double action'],
    sheet: {
      scores: { strength: 99, speed: 55, gun: 52, throwing: 78, bravery: 91 },
      gunfights: 1,
      age: 28,
      birthday: { month: 'October', day: 9 },
      cartridges: 24,
      dollars: 12,
    },
  },
  {
    name: 'Doc Lindqvist',
    icon: 'top-hat',
    arms: ['scatter gun'],
    sheet: {
      scores: { strength: 27, speed: 48, gun: 60, throwing: 36, bravery: 66 },
      gunfights: 0,
      age: 52,
      gunHand: 'left',
      shells: 16,
      dollars: 88,
      gear: [{ name: 'medical bag', pounds: 12 }],
    },
  },
]

export const sample: Ruleset<BootHill>['sample'] = {
  name: 'Trouble at Sulphur Wells',
  *cast(table) {
    for (const { arms, sheet, ...profile } of POSSE) {
      const weapons = arms.map((name) => loadedWith(weaponNamed(name)))
      table.add({
        ...profile,
        role: 'player',
        sheet: sheetSchema.parse({ ...sheet, weapons, rations: 7 }),
      })
    }
  },
  opening: ['2 outlaws', '1 brawler'],
}
