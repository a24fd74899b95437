/** Character sheets, put together from what a ruleset shows on screen and lets the GM edit. */
import { asKnown } from '@main/campaign/audience/characters'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { admitted } from '@main/rules/core/character'
import type { Character } from '@main/rules/core/character'
import { worded } from '@main/rules/core/field-values'
import type { Field } from '@main/rules/core/fields'
import type { CharacterSheet, SheetEntry } from '@shared/print/printouts'
import { capitalised, signed } from '@shared/words'
import { erased } from './blank-sheet'
import { repeated, titleOf } from './printable'
import type { Printable } from './printable'
import { isInSummary, isListedIn, paperPanels } from './sheet-repeats'
import { standingCard } from './standing'

const BLANK = 'blank'

/** A label in the plural asks for several things, and so for more room. */
const LIST_LABEL = /(s|gear)$/i

const isAboutThem = ({ group }: Field): boolean => group === 'Who'

function entryOf(field: Field, character: Character): SheetEntry {
  const { label, input } = field
  const value = field.read(character)
  if (input.kind === 'flag') return { label, shape: 'tick', text: value ? '✕' : '' }
  if (input.kind === 'number') {
    // A nought is left for a pencil to fill.
    const text = value === 0 ? '' : input.signed ? signed(Number(value)) : worded(field, value)
    return { label, shape: 'number', text }
  }
  const isList = input.kind === 'text' && (input.long || LIST_LABEL.test(label))
  return { label, shape: isList ? 'list' : 'words', text: worded(field, value) }
}

/** Only the ruleset's fields are read, so the GM's notes and markers cannot stray onto it. */
function sheetOf(table: CampaignTable, character: Character): CharacterSheet {
  const { ruleset } = table
  const summary = standingCard(table, character).blocks.filter(
    ({ kind }) => kind === 'stats' || kind === 'gauges',
  )
  const theirs = ruleset
    .fields(table)
    .filter((field) => !field.isOnPanel && !field.isOffPaper && !isInSummary(summary, field))
    .filter((field) => field.appliesTo?.(character) ?? true)
  const panels = paperPanels(table, character, summary, theirs)
  const fields = theirs
    .filter((field) => !isListedIn(panels, field, character))
    .sort((a, b) => Number(isAboutThem(b)) - Number(isAboutThem(a)))
  const { name, player, icon, portrait } = character
  return {
    name,
    player,
    icon,
    portrait,
    summary,
    slots:
      ruleset.views.card(table, character).blocks.find((block) => block.kind === 'slots')?.rows ??
      [],
    groups: [...Map.groupBy(fields, ({ group }) => group)].map(([title, members]) => ({
      title,
      entries: members.map((field) => entryOf(field, character)),
    })),
    panels,
  }
}

function blankSheet(table: CampaignTable): CharacterSheet {
  const sheet = table.ruleset.sheet.parse({})
  return erased(sheetOf(table, admitted({ name: BLANK, role: 'player', sheet }, BLANK)))
}

export const sheets: Printable = {
  choices(table) {
    const group = capitalised(table.ruleset.words.party)
    const members = table
      .characters('player', 'companion', 'reserve')
      .map(({ id, name, role }) => ({ id, label: name, group, isUsual: role === 'player' }))
    const isUsual = members.length === 0
    return [...members, { id: BLANK, label: 'A blank sheet', group: 'To fill in', isUsual }]
  },

  compose(table, { ids, copies }) {
    const game = table.ruleset.name
    const chosen = ids.map((id) =>
      id === BLANK ? blankSheet(table) : sheetOf(table, asKnown(table, table.character(id))),
    )
    const names = chosen.map(({ name }) => `${name || game}, character sheet`)
    return {
      title: titleOf(names, 'Character sheets'),
      matter: { kind: 'sheets', game, sheets: repeated(chosen, copies) },
    }
  },
}
