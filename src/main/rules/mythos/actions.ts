import { refuse } from '@shared/refusal'
import type { Action, CharacterAction, TableAction } from '../core/action'
import { objection, pick } from '../core/ask'
import { conditionActions } from '../core/conditions/actions'
import { gearActions } from '../core/items/actions'
import { spendUses } from '../core/items/stacks'
import { offerIf } from '../core/offer'
import type { Procedure } from '../core/procedure'
import { createInvestigator } from './character/creation'
import { hurt } from './character/harm'
import { breakdown } from './character/madness'
import { endScene } from './character/recovery'
import { awardSanity, useTrait, whyNoSanity } from './character/sanity'
import { awardSteps, learn } from './character/skills'
import { nextExchange } from './combat/flow'
import { isCrazed, isInvestigator } from './model/game'
import type { Character, Table } from './model/game'
import { rollActions } from './roll-actions'
import { modifierInWords } from './rolls/offers'

const upkeep: CharacterAction<Table>[] = [
  {
    id: 'hurt',
    label: 'Hurt',
    group: 'Keep the books',
    icon: 'bleeding-wound',
    needs: 'life',
    offer: () => ({}),
    run: hurt,
  },
  {
    id: 'breakdown',
    label: 'Breakdown',
    group: 'Keep the books',
    icon: 'brain',
    needs: 'life',
    offer: (_table, actor) => offerIf(isCrazed(actor)),
    *run(table, actor) {
      if (!isCrazed(actor)) yield* objection(table, 'sane', `${actor.name} is not at 20 Madness.`)
      yield* breakdown(table, actor)
    },
  },
  {
    id: 'dose',
    label: 'Take a dose',
    group: 'Keep the books',
    icon: 'syringe',
    needs: 'life',
    instant: true,
    offer: (_table, actor) => offerIf(actor.sheet.gear.some(({ isDose }) => isDose)),
    *run(table, actor) {
      const { gear, doses } = actor.sheet
      const dose = actor.sheet.gear.find(({ isDose }) => isDose)
      if (!dose) refuse(`${actor.name} has nothing to take.`)
      doses.push({ ...dose, count: 1 })
      spendUses(gear, dose, 1)
      const text = `${actor.name} takes ${dose.name}, which lasts the scene.`
      table.log({ kind: 'supplies', audience: 'everyone', text, who: [actor] })
    },
  },
  {
    id: 'trait',
    label: 'Use a Trait',
    group: 'Keep the books',
    offer: (_table, actor) =>
      isInvestigator(actor) ? { cost: '1 Sanity', whyNot: whyNoSanity(actor) } : undefined,
    run: useTrait,
  },
  {
    id: 'award-sanity',
    label: 'Award Sanity',
    needs: 'life',
    group: 'Keep the books',
    offer: (_table, actor) => offerIf(isInvestigator(actor)),
    run: awardSanity,
  },
]

/** Started from buttons on the character sheet. */
const onTheSheet = (
  id: string,
  label: string,
  run: CharacterAction<Table>['run'],
): CharacterAction<Table> => ({
  id,
  label,
  group: 'Sheet',
  needs: 'life',
  offer: () => undefined,
  run,
})

function* cure(table: Table, actor: Character): Procedure {
  const { wounds } = actor.sheet
  const wound = yield* pick({
    key: 'wound',
    label: 'Wound',
    from: wounds,
    option: (each) => ({ value: `${wounds.indexOf(each)}`, label: modifierInWords(each) }),
    none: `${actor.name} has no wounds.`,
  })
  const text = `${actor.name} is rid of a wound (${modifierInWords(wound)}).`
  wounds.splice(wounds.indexOf(wound), 1)
  table.log({ kind: 'character', audience: 'everyone', text, tone: 'good', who: [actor] })
}

const forEveryone: TableAction<Table>[] = [
  { id: 'end-scene', label: 'End the scene', icon: 'hourglass', place: 'table', run: endScene },
  {
    id: 'next-exchange',
    label: 'Next exchange',
    instant: true,
    *run(table) {
      if (!table.fight) refuse('There is no fight under way.')
      yield* nextExchange(table)
    },
  },
  {
    id: 'clear-stakes',
    label: 'Clear the Stakes',
    instant: true,
    *run(table) {
      table.memory.shown = null
      table.log({ kind: 'roll', text: 'The Stakes are put away.', tone: 'faint', audience: 'gm' })
    },
  },
  {
    id: 'create',
    label: 'New Investigator',
    icon: 'magnifying-glass',
    place: 'party',
    isForm: true,
    run: createInvestigator,
  },
]

export const actions: Action<Table>[] = [
  ...rollActions,
  ...upkeep,
  ...gearActions('Keep the books'),
  ...conditionActions('Keep the books'),
  onTheSheet('award-steps', 'Advance a Skill', awardSteps),
  onTheSheet('learn', 'Gain a Skill or Story', learn),
  onTheSheet('cure', 'Cure a wound', cure),
  ...forEveryone,
]
