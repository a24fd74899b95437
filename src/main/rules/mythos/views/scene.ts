import type { Block, ListItem, Panel } from '@shared/blocks'
import { listed, percent } from '@shared/words'
import { entryNamed } from '../../core/list-text'
import { present } from '../../core/table'
import { freshHorror, horrorInWords } from '../character/stability'
import { canAct, isCrazed, isDying, isImportant, isInvestigator } from '../model/game'
import type { Character, Table } from '../model/game'
import { chanceToHold } from './character'
import { stakesPanel, stakesWithButtons } from './stakes'

export const publicPanels = ({ memory }: Table): Panel[] =>
  memory.shown ? [stakesPanel(memory.shown)] : []

const medicineOf = ({ sheet }: Character): number =>
  entryNamed(sheet.skills, 'Medicine')?.value ?? 0

/** The button is for the best medic. Anyone else has the action beside their stat block. */
function crisis(actor: Character, group: Character[]): ListItem[] {
  const { id, name } = actor
  const items: ListItem[] = []
  if (isDying(actor)) {
    const [medic] = group.filter(canAct).sort((one, other) => medicineOf(other) - medicineOf(one))
    const call = { id: 'save-life', actor: medic?.id, answers: { target: id } }
    const buttons = medic ? [{ label: `Save a life: ${medic.name}`, call }] : []
    items.push({
      text: `${name} is dying`,
      detail: 'Dead when the scene ends',
      tone: 'bad',
      buttons,
    })
  }
  if (isCrazed(actor)) {
    const buttons = [{ label: 'Breakdown', call: { id: 'breakdown', actor: id } }]
    items.push({ text: `${name} is crazed`, tone: 'arcane', buttons })
  }
  return items
}

function horrorItems(table: Table, group: Character[]): ListItem[] {
  const horror = freshHorror(table, group.filter(isInvestigator).filter(canAct))
  if (!horror) return []
  const buttons = [{ label: 'Face it', call: { id: 'horrify', actor: horror.id } }]
  const detail = `Horror ${horror.sheet.horror}`
  return [{ text: `The sight of ${horrorInWords(horror)}`, detail, tone: 'arcane', buttons }]
}

/** Only those who could fail a check are worth the room. */
function chancesBlock(group: Character[]): Block {
  if (group.length === 0) {
    return {
      kind: 'buttons',
      buttons: [{ label: 'Create an Investigator', call: { id: 'create' } }],
    }
  }
  const rows = group
    .filter(canAct)
    .map((actor) => [actor.name, chanceToHold(actor, 'madness'), chanceToHold(actor, 'damage')])
    .filter(([, ...chances]) => chances.some((chance) => chance !== percent(1)))
  return rows.length > 0
    ? { kind: 'table', columns: ['Chance to pass', 'Stability', 'Physical'], rows }
    : { kind: 'text', text: 'Nobody is at risk of failing a check.', tone: 'faint' }
}

function groupPanel(table: Table): Panel {
  const group = present(table).filter((actor) => isImportant(actor) && actor.role !== 'foe')
  const crises = [...horrorItems(table, group), ...group.flatMap((actor) => crisis(actor, group))]
  const { circumstances } = table.memory
  const blocks: Block[] = [chancesBlock(group)]
  if (crises.length > 0) blocks.unshift({ kind: 'list', items: crises })
  if (circumstances.length > 0) {
    blocks.push({
      kind: 'text',
      text: `Until the scene ends: ${listed(circumstances).toLowerCase()}.`,
    })
  }
  return { title: 'The scene', blocks }
}

export function panels(table: Table): Panel[] {
  const { shown } = table.memory
  return [...(shown ? [stakesWithButtons(table, shown)] : []), groupPanel(table)]
}
