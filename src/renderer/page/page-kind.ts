import { inject } from 'vue'
import type { Component, InjectionKey } from 'vue'
import type { Ref } from '@shared/ref'
import { usePages } from '../stores/page-store'
import type { PageTrail } from '../stores/page-trail'

/**
 * What a kind of record adds to its page. Any record has a page without one. Each component is
 * given the record's `id` as a prop. They are listed in `frame/page-kinds.ts`.
 */
export interface PageKind {
  /** Before the title, such as a room's key. */
  badge?: Component
  /** Buttons beside the title, and on the card of any link to it. */
  actions?: Component
  /** Between the title and the prose. The card of a link shows it too. */
  header?: Component
  /** After the prose, such as who is in a room and the ways out. */
  sections?: Component
  /** Under the editor, while the page is being written. */
  settings?: Component
  /** The kinds of record that lie in it, and so are not listed among the links to it. */
  holds?: string[]
  /** The id of the action that `3 [[Goblin]]` starts, if it does more than bring them in. */
  countAction?: string
  /** Offered on a link that leads nowhere. Gives the new record's id. */
  create?: { label: string; run(title: string): Promise<string | undefined> }
}

export const PAGE_KINDS: InjectionKey<Record<string, PageKind>> = Symbol('page kinds')

export const usePageKinds = (): Partial<Record<string, PageKind>> => inject(PAGE_KINDS, {})

/** Where links lead from here, if that is not the panel at the side. */
export const OPEN_PAGE: InjectionKey<PageTrail['open']> = Symbol('open page')

export const useOpenPage = (): PageTrail['open'] => inject(OPEN_PAGE, usePages().open)

export const keyOf = ({ kind, id }: Ref): string => `${kind}/${id}`
