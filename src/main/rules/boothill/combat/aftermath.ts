import { sideOf } from '@shared/characters'
import { count, listed } from '@shared/words'
import { confirm, pickCharacters } from '../../core/ask'
import { tallyOf, weightOfFall } from '../../core/audience'
import { DAYS_A_WEEK, SECONDS_A_DAY } from '../../core/calendar/calendar'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import { isDying, isMortal, isStanding } from '../character/strength'
import type { Character, Table } from '../model/game'
import { weaponsOf } from '../model/goods'
import { mortalWoundsKill } from '../model/house-rules'
import { abilities, lookUp } from '../model/tables'
import { load, needsLoading } from './weapons'

/** A mortal wound kills, unless the referee spares its victim. Then it heals like any other. */
export function* settleFates(table: Table, dying: Character[]): Procedure {
  if (dying.length === 0) return
  const spared = yield* pickCharacters({
    key: 'spared',
    label: 'Lives through a mortal wound',
    from: dying,
    fallback: table.houseRule(mortalWoundsKill) ? [] : dying,
  })
  for (const person of dying) {
    const lives = spared.includes(person)
    if (lives) for (const wound of person.sheet.wounds.filter(isMortal)) wound.isSpared = true
    else person.sheet.isDead = true
    const text = `${person.name} ${lives ? 'will pull through' : 'dies'}.`
    table.log({
      kind: 'character',
      audience: 'everyone',
      text,
      tone: lives ? 'good' : 'bad',
      who: [person],
      weight: lives ? undefined : weightOfFall(person),
      tallies: lives ? [] : [tallyOf('died', person)],
    })
  }
}

function survive(table: Table, person: Character): void {
  const { sheet } = person
  sheet.gunfights += 1
  for (const ability of ['speed', 'bravery'] as const) {
    sheet.scores[ability] += lookUp(abilities().survivalGain, sheet.scores[ability])
  }
  const { speed, bravery } = sheet.scores
  const text = `${person.name} has now survived ${count(sheet.gunfights, 'gunfight')}: speed ${speed}, bravery ${bravery}.`
  table.log({ kind: 'character', audience: 'everyone', text, who: [person] })
}

/** It counts once a scenario, which we take to last a week. */
function* askSurvival(table: Table, posse: Character[]): Procedure {
  const { memory, now, fight } = table
  const isCounted = now - (memory.survivedAt ?? -Infinity) < DAYS_A_WEEK * SECONDS_A_DAY
  const label = `A gunfight survived (${isCounted ? 'one has counted this week' : 'once a scenario'})`
  const fallback = !isCounted && (fight?.turns.hasGunfire ?? false)
  if (!(yield* confirm({ key: 'survived', label, fallback }))) return
  memory.survivedAt = now
  for (const person of posse) survive(table, person)
}

export function* aftermath(table: Table): Procedure {
  yield* settleFates(
    table,
    fighters(table).filter(({ sheet }) => isDying(sheet)),
  )
  const posse = fighters(table).filter(
    (person) => sideOf(person) === 'party' && !person.sheet.isDead,
  )
  if (posse.length > 0) yield* askSurvival(table, posse)

  const loading = posse.filter((person) => isStanding(person) && needsLoading(person.sheet))
  if (loading.length === 0) return
  if (!(yield* confirm({ key: 'reload', label: 'The posse reloads', fallback: true }))) return
  for (const { sheet } of loading) for (const carried of weaponsOf(sheet)) load(sheet, carried)
  const text = `Reloading afterwards: ${listed(loading.map(({ name }) => name))}.`
  table.log({ kind: 'supplies', audience: 'everyone', text, who: loading })
}
