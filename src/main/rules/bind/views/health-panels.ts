/** On a sheet: diseases with what can be done about them, and whatever is going off. */
import type { ListItem, Panel } from '@shared/blocks'
import type { Answers, Button } from '@shared/calls'
import { capitalised } from '@shared/words'
import { effectNamed, timeUntil } from '../../core/conditions/lasting'
import { effectPanels, listPanels } from '../../core/conditions/views'
import { durationText } from '../../core/effects'
import { itemName } from '../../core/item'
import { changesText } from '../../core/modifiers'
import { boilsText } from '../health/boils'
import { elixirsFor, PROVOCATIONS, provokes } from '../health/disease-actions'
import { illnessesOf } from '../health/sickness'
import type { Illness } from '../health/sickness'
import { tallied } from '../inventory/alchemicals'
import type { Character, Table } from '../model/game'
import { MODIFIABLE } from '../model/modifiers'

function illnessItem({ id: actor, sheet }: Character, illness: Illness): ListItem {
  const { name, note, course, tn } = illness
  const press = (label: string, id: string, answers?: Answers): Button => ({
    label,
    call: { id, actor, answers },
  })
  const toll = changesText(MODIFIABLE, effectNamed(sheet, name)?.changes)
  const cure = `Cure: ${tallied('Elixir', elixirsFor(illness))}, brewed at TN ${tn}.`
  return {
    text: toll ? `${name}: ${toll}` : name,
    detail: [note, boilsText(course), cure].filter(Boolean).join(' '),
    tone: 'warn',
    buttons: [
      ...PROVOCATIONS.filter((it) => provokes(it, illness)).map(({ label, id }) =>
        press(label, id),
      ),
      press('Cure', 'elixir', { cause: name }),
      { ...press('End', 'recover', { disease: name }), instant: true },
    ],
  }
}

export function conditionPanels(table: Table, who: Character): Panel[] {
  const { sheet } = who
  const effects = sheet.effects.filter(({ course }) => !course)
  return [
    ...listPanels(
      'Diseases',
      illnessesOf(sheet).map((illness) => illnessItem(who, illness)),
    ),
    ...effectPanels(table, { ...who, sheet: { ...sheet, effects } }),
  ]
}

export const rotPanels = (table: Table, { sheet }: Character): Panel[] =>
  listPanels(
    'Going off',
    sheet.gear.flatMap((item) =>
      item.rotsAt === undefined
        ? []
        : {
            text: capitalised(itemName(item, item.count)),
            detail: `Keeps ${durationText(timeUntil(table, item.rotsAt), 'Interval')}.`,
            icon: item.icon,
          },
    ),
  )
