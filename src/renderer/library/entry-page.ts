import { defineAsyncComponent, h } from 'vue'
import type { Component } from 'vue'
import type { PageKind } from '../page/page-kind'

const EntryPageHeader = defineAsyncComponent(() => import('./EntryPageHeader.vue'))

/** The page of an entry shows its numbers, and leads to its form. */
export function entryPage(kind: string): PageKind {
  const header: Component = ({ id }: { id: string }) => h(EntryPageHeader, { kind, id })
  return { header }
}
