/** The game's one roll: exceed the Challenge Rating on 2d10 plus modifiers. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { numeral } from '@shared/words'
import { chancesOf } from '../../core/chances'
import type { Rolled, RollQuestion } from '../../core/procedure'
import { termsInWords, working } from '../../core/working'
import { isInvestigator } from '../model/game'
import type { Character, Table } from '../model/game'
import { namesDegrees } from '../model/house-rules'

export const TOP_DEGREE = 5

export interface Outcome {
  total: number
  cr: number
  isSuccess: boolean
  degree: number
}

export function outcomeOf(rolled: number, cr: number): Outcome {
  const isSuccess = rolled > cr
  const margin = isSuccess ? rolled - cr - 1 : cr - rolled
  return { total: rolled, cr, isSuccess, degree: Math.min(TOP_DEGREE, 1 + Math.floor(margin / 2)) }
}

const against = (cr: Term[]): Pick<RollQuestion, 'against' | 'bands'> => ({
  against: { label: 'CR', terms: cr },
  bands: [
    { label: 'Failure', tone: 'bad', upTo: total(cr) },
    { label: 'Success', tone: 'good' },
  ],
})

/** Without a CR, it is a roll for the higher total. */
export const rollOf = (
  actor: Character,
  terms: Term[],
  cr?: Term[],
): Omit<RollQuestion, 'kind'> => ({
  key: `roll-${actor.id}`,
  label: 'Roll',
  dice: '2d10',
  terms,
  by: actor.name,
  gm: !isInvestigator(actor),
  ...(cr && against(cr)),
})

export function chanceToBeat(cr: number, bonus: number): number {
  const needed = against([{ source: 'CR', value: cr - bonus }])
  const chances = chancesOf({ kind: 'roll', key: '', label: '', dice: '2d10', ...needed })
  return chances.find(({ tone }) => tone === 'good')?.chance ?? 0
}

const NATURALS = Array.from({ length: 19 }, (_, index) => index + 2)

/** For each bonus, the chance of a total above all the others, and above the CR if there is one. */
export const chancesToWin = (bonuses: number[], cr: number | null): number[] =>
  bonuses.map((bonus, place) => {
    const rivals = bonuses.toSpliced(place, 1)
    const winsWith = (made: number): number =>
      rivals.reduce(
        (chance, rival) => chance * (1 - chanceToBeat(made - 1, rival)),
        chanceToBeat(made - 1, bonus) - chanceToBeat(made, bonus),
      )
    return NATURALS.map((natural) => natural + bonus)
      .filter((made) => cr === null || made > cr)
      .reduce((sum, made) => sum + winsWith(made), 0)
  })

/** "14 against CR 13, a success of degree 1". */
export function verdict(table: Table, { total, cr, isSuccess, degree }: Outcome): string {
  const grade = table.houseRule(namesDegrees) ? ` of degree ${degree}` : ''
  return `${numeral(total)} against CR ${numeral(cr)}, a ${isSuccess ? 'success' : 'failure'}${grade}`
}

export const detailOf = ({ natural }: Rolled, terms: Term[], cr: Term[]): string =>
  `${working(natural, terms)}. CR: ${termsInWords(cr) || '0'}.`
