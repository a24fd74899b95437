import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import type { Sheet } from '../model/sheet'

/** The gear that could help with a Skill, best first. */
export const toolsFor = ({ gear }: Sheet, skill: string): Term[] =>
  gear
    .flatMap(({ name, aids }) =>
      aids?.skill === skill ? [{ source: capitalised(name), value: aids.bonus }] : [],
    )
    .sort((a, b) => b.value - a.value)

export const bestTool = (sheet: Sheet, skill: string): Term[] => toolsFor(sheet, skill).slice(0, 1)
