import { listed } from '@shared/words'
import { dayOf } from '../../core/calendar/calendar'
import { lazy } from '../../core/catalogue'
import { addEffect } from '../../core/conditions/lasting'
import { tell } from '../character/narrate'
import { turnSchema } from '../model/game'
import type { Character, Table } from '../model/game'
import { temperatureOn } from '../model/seasons'
import { sheetSchema } from '../model/sheet'
import { refillAp } from './action-points'

function feelTheSeason(table: Table, { sheet }: Character): void {
  if (!sheet.seasons.frigid && !sheet.seasons.warm) return
  const season = temperatureOn(table, dayOf(table.now))
  const changes = season !== 'mild' && sheet.seasons[season === 'frigid' ? season : 'warm']
  const name = season === 'frigid' ? 'Sluggish with cold' : 'Quick with warmth'
  if (changes) addEffect(sheet, { name, changes, until: 'fight' })
}

const blankTurn = lazy(() => turnSchema.parse({}))

/** Gives someone on the fight's list their first AP. */
export function takePlace(table: Table, who: Character): void {
  if (!table.fight) return
  feelTheSeason(table, who)
  const turn = { ...blankTurn(), shot: {} }
  refillAp(table, who, turn)
  table.fight.turns.of[who.id] = turn
}

/** Part of a swarm or an ooze goes its own way, with the AP that the whole had left. */
export function splitOff(table: Table, whole: Character, hp: number): void {
  const taken = new Set(table.characters(whole.role).map(({ name }) => name))
  const stem = whole.name.replace(/, part \d+$/, '').slice(0, 100)
  let number = 2
  while (taken.has(`${stem}, part ${number}`)) number++
  const sheet = sheetSchema.parse({ ...whole.sheet, swarm: hp, wounds: 0 })
  const part = table.add({ ...whole, name: `${stem}, part ${number}`, pinned: false, sheet })
  if (table.fight) {
    const { fighters, turns } = table.fight
    fighters.push(part.id)
    turns.of[part.id] = turnSchema.parse({ ap: turns.of[whole.id]?.ap })
  }
  tell(table, [whole, part], `${listed([whole.name, part.name])} draw apart.`)
}
