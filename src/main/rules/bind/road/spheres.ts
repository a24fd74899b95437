import { addEffect, isUnder, liftEffects } from '../../core/conditions/lasting'
import { hasMana } from '../character/pools'
import type { Table } from '../model/game'
import { conditionsNamed } from '../model/seasons'

const NOTE = 'Lasts as long as the weather does.'

/** Some weather gives every caster +1 in a Sphere. */
export function swellSpheres(table: Table, labels: string[]): void {
  for (const { sheet } of table.unsettled())
    liftEffects(sheet, ({ name, note }) => note === NOTE && !labels.includes(name))
  for (const { label, sphere } of conditionsNamed(labels)) {
    if (!sphere) continue
    for (const { sheet } of table.feelingWeather())
      if (hasMana(sheet) && !isUnder(sheet, label))
        addEffect(sheet, { name: label, note: NOTE, changes: { [sphere]: 1 } })
  }
}
