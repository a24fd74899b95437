import { z } from 'zod'
import type { Stat } from '../blocks'
import type { Button } from '../calls'
import type { FieldView } from '../fields'
import { fieldValue, id, takes } from './request'

export interface ContentKindView {
  kind: string
  noun: string
  heading: string
  icon: string
}

/** From the book as it is, from the book but changed, the GM's own, or so far only carried. */
export type Origin = 'book' | 'changed' | 'own' | 'carried'

export interface EntryRow {
  id: string
  name: string
  icon: string
  group: string
  detail: string
  origin: Origin
}

const ref = z.strictObject({ kind: id, id })

/** An entry, or one stack of gear by its place in its holder's list. */
const subject = z.union([ref, z.strictObject({ at: ref, index: z.int().min(0) })])

export type Subject = z.output<typeof subject>

export interface EntryFormView {
  title: string
  icon: string
  origin: Origin
  /** What a change will reach. */
  reach: string
  fields: FieldView[]
  derived: Stat[]
  buttons: Button[]
}

export const contentRequests = {
  'content.kinds': takes().gives<ContentKindView[]>(),
  'content.list': takes({ kind: id }).gives<EntryRow[]>(),
  'content.form': takes({ subject }).gives<EntryFormView | null>(),
  /** The derived numbers as they would be with what is being typed. Null if it would be refused. */
  'content.preview': takes({ subject, field: id, value: fieldValue }).gives<Stat[] | null>(),
  /** Replies with what to ask for from now on. */
  'content.set': takes({ subject, field: id, value: fieldValue }).gives<Subject>(),
  /** Blank, or a copy of the entry `from`. With no name, one is made up. */
  'content.create': takes({ kind: id, name: z.string(), from: id.optional() }).gives<string>(),
  /** A built-in goes back to the book's numbers. */
  'content.remove': takes({ kind: id, id }),
}
