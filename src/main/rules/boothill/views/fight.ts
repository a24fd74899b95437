import type { Panel } from '@shared/blocks'
import { total } from '@shared/explained'
import { capitalised, numeral } from '@shared/words'
import { fighters } from '../../core/table'
import { figureOf } from '../game'
import type { Person, Town } from '../game'
import { firstShotTerms } from '../gunplay'
import { paceOf } from '../movement'
import { baseStrength, currentStrength, defeatOf } from '../strength'

function doing(table: Town, person: Person): string {
  const { held, isProne, target } = figureOf(table, person)
  const aimedAt = target && table.find(target)?.name
  const parts = [
    held
      ? `in ${table.find(held.by)?.name}’s ${held.hold}`
      : isProne
        ? 'prone'
        : paceOf(table, person).name,
    aimedAt && `aiming at ${aimedAt}`,
  ]
  return capitalised(defeatOf(person.sheet) ?? parts.filter(Boolean).join(', '))
}

/** The whole fight at a glance, for a table that plays without a map. */
export function panels(table: Town): Panel[] {
  if (!table.fight || table.board) return []
  const rows = fighters(table)
    .map((person) => ({ person, firstShot: total(firstShotTerms(table, person)) }))
    .sort((one, other) => other.firstShot - one.firstShot)
    .map(({ person, firstShot }) => {
      const { sheet, name } = person
      const [weapon] = sheet.weapons
      return [
        name,
        numeral(firstShot),
        `${currentStrength(sheet)} of ${baseStrength(sheet)}`,
        weapon ? `${capitalised(weapon.name)} (${weapon.loaded})` : 'Fists',
        doing(table, person),
      ]
    })
  const columns = ['Who', 'First shot', 'Strength', 'In hand', 'Now']
  return [{ title: 'Order of fire', blocks: [{ kind: 'table', columns, rows }] }]
}
