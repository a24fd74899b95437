/** Character sheets, put together from what a ruleset shows on screen and lets the GM edit. */
import type { Context } from '@main/campaign/core/context'
import { admitted } from '@main/rules/core/character'
import type { Character } from '@main/rules/core/character'
import { worded } from '@main/rules/core/fields'
import type { Field } from '@main/rules/core/fields'
import type { Block, Panel } from '@shared/blocks'
import type { CharacterSheet, SheetEntry } from '@shared/printouts'
import { capitalised, folded, signed } from '@shared/words'
import { erased } from './blank-sheet'
import { asKnown, paperCard } from './cast'
import { repeated, titleOf } from './printable'
import type { Printable } from './printable'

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

function numbersIn(block: Block): { label: string; field?: string }[] {
  if (block.kind === 'gauges') return block.gauges
  return block.kind === 'stats' ? block.stats : []
}

const bare = (names: string): string => folded(names.replace(/\(.*?\)/g, '')).trim()

/** Whether the panels list all that a field names, as they do gear, and with more to say of it. */
function isListedIn(panels: Panel[], field: Field, character: Character): boolean {
  if (field.input.kind !== 'text') return false
  const listed = panels
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => (block.kind === 'list' ? block.items : []))
    .map(({ text }) => bare(text))
  return bare(String(field.read(character)))
    .split(/[,;\n]/)
    .every((name) => listed.includes(name.trim()))
}

/** Only the ruleset's fields are read, so the GM's notes and markers cannot stray onto it. */
function sheetOf(context: Context, character: Character): CharacterSheet {
  const { ruleset, table } = context
  const { views } = ruleset
  const summary = paperCard(context, character).blocks.filter(
    ({ kind }) => kind === 'stats' || kind === 'gauges',
  )
  const numbers = summary.flatMap(numbersIn)
  const isInSummary = ({ key, label }: Field): boolean =>
    numbers.some((number) => number.field === key || number.label === label)
  const panels = views.sheet(table, character).map(({ title, blocks }) => ({
    title,
    blocks: blocks.filter(({ kind }) => kind !== 'buttons' && kind !== 'slots'),
  }))
  const fields = ruleset
    .fields(table)
    .filter((field) => field.appliesTo?.(character) ?? true)
    .filter((field) => !isInSummary(field) && !isListedIn(panels, field, character))
    .sort((a, b) => Number(isAboutThem(b)) - Number(isAboutThem(a)))
  const { name, player, icon, portrait } = character
  return {
    name,
    player,
    icon,
    portrait,
    summary,
    slots: views.card(table, character).blocks.find((block) => block.kind === 'slots')?.rows ?? [],
    groups: [...Map.groupBy(fields, ({ group }) => group)].map(([title, members]) => ({
      title,
      entries: members.map((field) => entryOf(field, character)),
    })),
    panels: panels.filter(({ blocks }) => blocks.length > 0),
  }
}

function blankSheet(context: Context): CharacterSheet {
  const sheet = context.ruleset.sheet.parse({})
  return erased(sheetOf(context, admitted({ name: BLANK, role: 'player', sheet }, BLANK)))
}

export const sheets: Printable = {
  choices({ ruleset, table }) {
    const group = capitalised(ruleset.words.party)
    const members = table
      .characters('player', 'companion', 'reserve')
      .map(({ id, name, role }) => ({ id, label: name, group, isUsual: role === 'player' }))
    const isUsual = members.length === 0
    return [...members, { id: BLANK, label: 'A blank sheet', group: 'To fill in', isUsual }]
  },

  compose(context, { ids, copies }) {
    const game = context.ruleset.name
    const chosen = ids.map((id) =>
      id === BLANK
        ? blankSheet(context)
        : sheetOf(context, asKnown(context, context.table.character(id))),
    )
    const names = chosen.map(({ name }) => `${name || game}, character sheet`)
    return {
      title: titleOf(names, 'Character sheets'),
      matter: { kind: 'sheets', game, sheets: repeated(chosen, copies) },
    }
  },
}
