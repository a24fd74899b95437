/** Rolling on a table in a page, just as on one of the campaign's random tables. */
import type { TableAction } from '@main/rules/core/action'
import { title } from '@main/rules/core/ask'
import { rollOn } from '@main/rules/core/road/random-tables'
import type { Lookups } from '@main/rules/core/road/random-tables'
import { battleButton, phrased } from '@main/rules/core/road/roll-ahead'
import { PAGE_ACTIONS } from '@shared/pages'
import { diceTablesIn } from '@shared/markdown/dice-tables'
import type { DiceTable } from '@shared/markdown/dice-tables'
import { descendants, isElement, textOf, without } from '@shared/markdown/nodes'
import type { PageLink, PageNode } from '@shared/markdown/nodes'
import { parsePage } from '@shared/markdown/parse'
import { levelOf, sectionOf } from '@shared/markdown/sections'
import { ref } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import type { RandomTable } from '@shared/road/random-tables'
import type { CampaignTable } from '../core/campaign-table'
import { creatureFinder } from '../road/creatures'
import { markRow } from './marks'
import { linkTarget, pageOf, randomTableAt } from './pages'

/** Where a table stands: its page, and its place among that page's tables. */
interface Placed {
  page: Ref
  place: number
}

/** A table that is the first thing under its heading is all that a link to it could mean. */
const opensWithTable = (section: PageNode[]): boolean => {
  const [first] = without(section, (node) => levelOf(node) > 0)
  return isElement(first) && first.tag === 'table'
}

/** Reads pages' tables as random tables, each page once, and marks the rows that are rolled. */
class PageTables implements Lookups {
  readonly creatureIn: Lookups['creatureIn']
  private readonly pages = new Map<string, { nodes: PageNode[]; tables: DiceTable[] }>()
  private readonly places = new Map<RandomTable, Placed>()
  /** The tables that rows link to. A row's text names each by its place in this list. */
  private readonly linked: Placed[] = []
  /** The page of the row that is being settled. */
  private here?: Ref

  constructor(private readonly table: CampaignTable) {
    this.creatureIn = creatureFinder(table)
  }

  at(placed: Placed): RandomTable | undefined {
    const random = randomTableAt(this.table, placed.page) ?? this.written(placed)
    if (random) this.places.set(random, placed)
    return random
  }

  /** The first table in a section. Unless `isAskedFor`, only if the section is that table. */
  find(page: Ref, anchor: string, isAskedFor: boolean): Placed | undefined {
    if (randomTableAt(this.table, page)) return { page, place: 0 }
    const { nodes, tables } = this.read(page)
    const section = sectionOf(nodes, anchor) ?? []
    if (!isAskedFor && !opensWithTable(section)) return undefined
    const within = new Set(descendants(section))
    const place = tables.findIndex(({ head }) => within.has(head))
    return place < 0 ? undefined : { page, place }
  }

  /** By a link's number, or as in "roll on the Treasure table": a heading here, or a page. */
  tableNamed(name: string): RandomTable | undefined {
    const page = linkTarget(this.table, name)?.ref
    const placed =
      this.linked[Number(/^@(\d+)$/.exec(name)?.[1])] ??
      (this.here && !randomTableAt(this.table, this.here)
        ? this.find(this.here, name, true)
        : undefined) ??
      (page && this.find(page, '', false))
    return placed && this.at(placed)
  }

  onRow(random: RandomTable, { from }: RandomTable['rows'][number]): void {
    const placed = this.places.get(random)
    this.here = placed?.page
    if (placed) markRow(this.table, placed.page, placed.place, from)
  }

  private read(page: Ref): { nodes: PageNode[]; tables: DiceTable[] } {
    const key = `${page.kind}/${page.id}`
    let read = this.pages.get(key)
    if (!read) {
      const nodes = parsePage(pageOf(this.table, page)?.text ?? '', 'gm')
      this.pages.set(key, (read = { nodes, tables: diceTablesIn(nodes) }))
    }
    return read
  }

  private written({ page, place }: Placed): RandomTable | undefined {
    const found = this.read(page).tables[place]
    if (!found) return undefined
    const { dice, headings, rows } = found
    const textIn = (cells: PageNode[]): string =>
      cells
        .map((cell) => textOf([this.withLinksNumbered(page, cell)]))
        .filter(Boolean)
        .join('; ')
    return {
      id: '',
      name: headings.filter(Boolean).join(', ') || (pageOf(this.table, page)?.title ?? ''),
      dice,
      rows: rows.map(({ from, to, cells }) => ({
        from,
        to,
        when: '',
        // Only the row that is rolled has its links followed.
        get text() {
          return textIn(cells.slice(1))
        },
      })),
    }
  }

  private withLinksNumbered(page: Ref, node: PageNode): PageNode {
    if (isElement(node))
      return {
        ...node,
        children: node.children.map((child) => this.withLinksNumbered(page, child)),
      }
    const placed = typeof node === 'object' && node.kind === 'link' && this.follow(page, node)
    return placed ? `[[@${this.linked.push(placed) - 1}]]` : node
  }

  private follow(from: Ref, { name, anchor, use }: PageLink): Placed | undefined {
    const page = name ? linkTarget(this.table, name)?.ref : from
    return page && this.find(page, anchor, use === 'roll')
  }
}

export const rollTableAction: TableAction<CampaignTable> = {
  id: PAGE_ACTIONS.table,
  label: 'Roll on a table',
  *run(table, { answers = {} }) {
    const page = ref(String(answers.kind), String(answers.id))
    const tables = new PageTables(table)
    const placed =
      typeof answers.table === 'number'
        ? { page, place: answers.table }
        : tables.find(page, String(answers.anchor), true)
    const random =
      (placed && tables.at(placed)) ?? refuse('There is no table headed by dice there.')
    yield* title(`Roll on ${random.name}`)
    const result = yield* rollOn(tables, random)
    const text = `${random.name}: ${phrased(result).replace(/\[\[@\d+\]\]/g, 'another roll')}.`
    table.log({ kind: 'roll', text, audience: 'gm', button: battleButton(result) })
  },
}
