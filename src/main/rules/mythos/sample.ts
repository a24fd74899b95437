import { removeItems } from '../core/items/stacks'
import { RATION } from '../core/items/supplies'
import { entryNamed } from '../core/list-text'
import { answering } from '../core/play'
import type { Ruleset } from '../core/ruleset'
import { createInvestigator } from './character/creation'
import type { Mythos } from './model/game'

const INVESTIGATORS = [
  {
    name: 'Ada Quill',
    archetype: 'Professor',
    skills: 'Observation, Persuasion, Stealth',
    possessions: 'candle, reference library, knife',
    madness: 8,
  },
  {
    name: 'Walter Fenn',
    archetype: 'Detective',
    skills: 'Locks, Driving, Brawling',
    possessions: 'pistol, flashlight, lockpicks, heavy coat',
    madness: 4,
  },
  {
    name: 'Nora Sayre',
    archetype: 'Doctor',
    skills: 'Observation, Persuasion, Athletics',
    possessions: 'doctor’s bag, morphine, flashlight',
    madness: 2,
  },
  {
    name: 'Rufus Orne',
    archetype: 'Veteran',
    skills: 'Survival, Mechanics, Stealth',
    possessions: 'shotgun, shovel, climbing rope',
    madness: 6,
  },
]

export const sample: Ruleset<Mythos>['sample'] = {
  name: 'The Bell at Low Water',
  *cast(table) {
    for (const { madness, ...answers } of INVESTIGATORS) {
      yield* answering(answers, createInvestigator(table))
      const investigator = entryNamed(table.characters('player'), answers.name)
      if (!investigator) continue
      investigator.sheet.madness = madness
      removeItems(investigator.sheet, RATION, 1)
    }
  },
  opening: ['2 cultists', '1 ghoul'],
}
