/** What befalls a figure, and costs none of its turn. */
import { audienceFor } from '@main/rules/core/audience'
import { nonZero } from '@shared/explained'
import { refuse } from '@shared/refusal'
import type { CharacterAction } from '../../core/action'
import { askNumber, say, title } from '../../core/ask'
import { offerIf } from '../../core/offer'
import { check } from '../character/check'
import { levelTerms } from '../character/numbers'
import { keepFocus } from '../combat/focus'
import { injure } from '../combat/harm'
import { pickTrait } from '../deeds/sundry'
import { stateOf } from '../model/game'
import type { Table } from '../model/game'
import { SKILLS } from '../model/gear'

export const skillRoll: CharacterAction<Table> = {
  id: 'test',
  label: 'Roll a skill',
  icon: 'rolling-dices',
  group: 'Other',
  offer: () => ({}),
  *run(table, actor) {
    const trait = yield* pickTrait(actor, 'Stat or skill', 'AGI', SKILLS)
    yield* title(`${actor.name} rolls ${trait}`)
    const value = yield* askNumber({
      key: 'modifier',
      label: 'Modifier',
      min: -20,
      max: 20,
      fallback: 0,
    })
    const terms = [...levelTerms(actor.sheet, trait), ...nonZero([{ source: 'Modifier', value }])]
    const { outcome, isSuccess, margin, working } = yield* check(actor, {
      key: 'test',
      label: trait,
      terms,
      usesMargin: true,
    })
    const text = `${actor.name} rolls ${trait}: ${outcome}${isSuccess ? `, by ${margin}` : ''}.`
    yield* say(text, isSuccess ? 'good' : 'bad')
    const audience = audienceFor(actor)
    table.log({ kind: 'roll', text, who: [actor], detail: working, audience })
  },
}

export const hurt: CharacterAction<Table> = {
  id: 'hurt',
  label: 'Take damage',
  icon: 'sword-wound',
  needs: 'life',
  group: 'Other',
  offer: () => ({}),
  *run(table, actor) {
    yield* title(`${actor.name} takes damage`)
    const damage = yield* askNumber({
      key: 'damage',
      label: 'Damage, before armour',
      min: 0,
      max: 999,
    })
    const { wounds } = actor.sheet
    yield* injure(table, actor, { blows: [damage], text: `${actor.name} is hurt` })
    if (actor.sheet.wounds > wounds) yield* keepFocus(table, actor)
  },
}

const distract: CharacterAction<Table> = {
  id: 'distract',
  label: 'Distracted',
  icon: 'distraction',
  group: 'Other',
  offer: (table, actor) => offerIf(stateOf(table, actor).focus !== null),
  *run(table, actor) {
    if (!stateOf(table, actor).focus) refuse(`${actor.name} is not concentrating.`)
    yield* title(`${actor.name} is distracted`)
    yield* keepFocus(table, actor)
  },
}

export const incidents = [distract, skillRoll, hurt]
