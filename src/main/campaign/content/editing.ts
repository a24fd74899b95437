/** One form edits an entry, or one stack of gear. */
import { isAlike } from '@main/rules/core/alike'
import type { ContentKind, Entry } from '@main/rules/core/content'
import type { EntryField } from '@main/rules/core/entry-form'
import { worded } from '@main/rules/core/field-values'
import { realName, unmasked } from '@main/rules/core/item'
import type { Item, ItemEntry } from '@main/rules/core/item'
import { stackFields } from '@main/rules/core/items/gear-text'
import { stackButtons } from '@main/rules/core/items/gear-views'
import { holderAt } from '@main/rules/core/items/holders'
import type { StackAddress } from '@shared/blocks'
import type { Button } from '@shared/calls'
import type { EntryFormView, Origin, Subject } from '@shared/contract/content'
import type { FieldValue } from '@shared/fields'
import { ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { contentKindNamed, editable, findEntry, mustBeFree, originOf } from './entries'
import { follow } from './following'

interface Edited {
  of: ContentKind
  /** What the form reads. */
  values: Entry
  origin: Origin
  fields: EntryField[]
  reach: string
  buttons: Button[]
  /** Stores the values as changed, and returns what names them from now on. */
  store(changed: Entry): Subject | undefined
}

function entryEdited(table: CampaignTable, of: ContentKind, entry: Entry): Edited {
  const origin = originOf(table, of, entry)
  const isBooks = origin === 'book' || origin === 'changed'
  const give = { label: 'Give to…', call: { id: 'grant', answers: { gear: entry.name } } }
  const isItem = of.kind === table.ruleset.gear.items.kind && !(entry as ItemEntry).isService
  return {
    of,
    origin,
    values: entry,
    buttons: isItem ? [give] : [],
    fields: of.form().filter(({ key }) => !isBooks || key !== 'name'),
    reach: origin === 'book' ? 'A change makes a copy for this campaign, which can be reset.' : '',
    store(changed) {
      if (origin === 'carried') follow(table, of, [[entry, changed]])
      mustBeFree(table, of, changed.name, entry)
      const { id } = editable(table, of, changed)
      table.records.put(of, { ...changed, id })
      return isBooks ? undefined : ref(of.kind, id)
    },
  }
}

/** A thing that is just as its own entry says is edited as that entry, so the two never part. */
function stackEdited(table: CampaignTable, { at, index }: StackAddress): Edited | undefined {
  const { gear } = table.ruleset
  const holder = table.records.at(at) || at.kind !== 'character' ? holderAt(table, at) : undefined
  const stack = holder?.has.gear[index]
  if (!holder || !stack) return undefined
  const catalogue = table.content(gear.items)
  const name = realName(stack)
  const buttons = holder.who?.role === 'template' ? [] : stackButtons(table, holder, stack)
  const entry =
    catalogue.called(name) ?? gear.items.schema.parse({ ...unmasked(stack), id: `carried:${name}` })
  const numbers = (thing: object) =>
    stackFields(gear).map((field) => field.key !== 'guise' && field.read(thing))
  if (!catalogue.original(name) && isAlike(numbers(entry), numbers(unmasked(stack)))) {
    const edited = entryEdited(table, gear.items, entry)
    const store = (changed: Entry): undefined => void edited.store(changed)
    return { ...edited, buttons, store, reach: `A change reaches every ${name}.` }
  }
  return {
    of: gear.items,
    origin: 'carried',
    buttons,
    fields: stackFields(gear),
    values: unmasked(stack) as Item & ItemEntry,
    reach: 'A change reaches only this. Give it a name of its own to describe it.',
    store: (changed) => void (holder.has.gear[index] = gear.make(changed as ItemEntry)),
  }
}

function findEdited(table: CampaignTable, subject: Subject): Edited | undefined {
  if ('index' in subject) return stackEdited(table, subject)
  const of = contentKindNamed(table, subject.kind)
  const entry = findEntry(table, of, subject.id)
  return entry && entryEdited(table, of, entry)
}

export function formView(table: CampaignTable, subject: Subject): EntryFormView | null {
  const edited = findEdited(table, subject)
  if (!edited) return null
  const { of, values, origin, reach, buttons } = edited
  const fields = edited.fields.flatMap(({ key, label, group, hint, input, read, appliesTo }) => {
    const value = read(values)
    const applies = value !== undefined && (appliesTo?.({ ...values }) ?? true)
    return applies ? { key, label, group, hint, input, value } : []
  })
  const icon = (values as Partial<ItemEntry>).icon ?? of.icon
  return {
    title: capitalised(values.name),
    icon,
    origin,
    reach,
    fields,
    derived: of.derived(values),
    buttons,
  }
}

export interface Typed {
  subject: Subject
  field: string
  value: FieldValue
}

export function withTyped(
  table: CampaignTable,
  typed: Typed,
): { edited: Edited; field: EntryField; changed: Entry } {
  const edited = findEdited(table, typed.subject) ?? refuse('That is no longer here.')
  const field =
    edited.fields.find(({ key }) => key === typed.field) ??
    refuse(`There is no “${typed.field}” to set.`)
  const changed = structuredClone(edited.values)
  field.write(changed, typed.value)
  // Another name has another plural.
  if (changed.name !== edited.values.name) delete changed.plural
  return { edited, field, changed }
}

export function setTyped(table: CampaignTable, typed: Typed): Subject {
  const { edited, field, changed } = withTyped(table, typed)
  const { values, origin } = edited
  if (isAlike(values, changed)) return typed.subject
  table.label = `Set ${field.label} of ${values.name}`
  const [was, is] = [values, changed].map((each) => worded(field, field.read(each) ?? '') || 'none')
  const isProse = field.input.kind === 'text' && field.input.long
  if (origin !== 'own' && !isProse) {
    const text = `${capitalised(values.name)}: ${field.label} set from ${was} to ${is}.`
    table.log({ kind: 'ruling', audience: 'gm', text })
  }
  return edited.store(changed) ?? typed.subject
}
