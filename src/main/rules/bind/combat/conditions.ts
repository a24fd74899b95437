import { capitalised } from '@shared/words'
import { askNumber, askText, choose, pick, title } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { addEffect, liftEffects } from '../character/effects'
import { record, watchPenalty } from '../character/narrate'
import { afterIntervals } from '../model/clock'
import type { CharacterAction, Table } from '../model/game'
import type { NewEffect } from '../model/sheet'
import { ATTRIBUTES } from '../model/traits'
import { HOLDING_BREATH } from '../turns/action-points'
import { BLINDED } from './blindness'

const hampered = (name: string): NewEffect => ({
  name,
  note: '−2 Speed, so −2 AP a round.',
  changes: { speed: -2 },
})

export const PRONE: NewEffect = { ...hampered('Prone'), until: 'fight' }
export const ENTANGLED = hampered('Entangled')

const CONDITIONS: NewEffect[] = [
  PRONE,
  ENTANGLED,
  hampered('Trapped'),
  { name: BLINDED, note: '1 AP and Wits + Vigilance before each attack, move or defence.' },
  { name: HOLDING_BREATH, note: '1 EP a round, until the fight ends.', until: 'fight' },
]

const OTHER: NewEffect = { name: 'Something else', note: 'Name it, and say what it changes.' }

function* askOwnEffect(table: Table): Procedure<NewEffect> {
  const name = yield* askText({ key: 'name', label: 'Name', placeholder: 'Drunk' })
  const options = [...ATTRIBUTES, 'attack', 'damage', 'load'].map((value) => ({
    value,
    label: capitalised(value),
  }))
  const trait = yield* choose({
    key: 'trait',
    label: 'Changes',
    options,
    fallback: 'dexterity',
    row: 'Effect',
  })
  const by = yield* askNumber({
    key: 'by',
    label: 'By',
    min: -20,
    max: 20,
    fallback: 0,
    row: 'Effect',
  })
  const span = yield* askNumber({
    key: 'span',
    label: 'Intervals (0 until you end it)',
    min: 0,
    max: 9999,
    fallback: 0,
  })
  return {
    name,
    changes: { [trait]: by },
    until: span > 0 ? afterIntervals(table, span) : 'lifted',
  }
}

const addCondition: CharacterAction = {
  id: 'condition',
  label: 'Condition',
  icon: 'manacles',
  group: 'Health',
  needs: 'life',
  offer: () => ({}),
  *run(table, who) {
    yield* title(`${who.name}’s condition`)
    const chosen = yield* pick({
      key: 'condition',
      label: 'Condition',
      from: [...CONDITIONS, OTHER],
      option: ({ name, note }) => ({ value: name, label: name, hint: note }),
    })
    const effect = chosen === OTHER ? yield* askOwnEffect(table) : chosen
    addEffect(who.sheet, effect)
    record(table, 'character', who, `${who.name} is ${effect.name.toLowerCase()}.`)
  },
}

const endEffect: CharacterAction = {
  id: 'end-effect',
  label: 'End an effect',
  group: 'Health',
  needs: 'life',
  offer: (_, { sheet }) => sheet.effects[0] && {},
  *run(table, who) {
    const { effects } = who.sheet
    const { name, withId } = yield* pick({
      key: 'effect',
      label: 'Effect',
      from: effects,
      option: (each) => ({ value: each.name, label: each.name, hint: each.note }),
      fallback: effects.at(-1),
      none: `Nothing is affecting ${who.name}.`,
    })
    const penaltyChange = watchPenalty(table, who)
    liftEffects(who.sheet, (each) => each.name === name)
    const partner = withId && table.find(withId)
    if (partner) liftEffects(partner.sheet, (each) => each.withId === who.id)
    record(table, 'character', who, `Over for ${who.name}: ${name}.${penaltyChange()}`)
  },
}

export const conditionActions = [addCondition, endEffect]
