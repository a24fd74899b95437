import type { Option } from '@shared/actions'
import { elementsIn, textOf } from '@shared/markdown/nodes'
import { parsePage } from '@shared/markdown/parse'
import { ref } from '@shared/ref'
import { ask } from '../api/bridge'
import { matching } from '../ui/fuzzy'

const MOST_OFFERED = 30

async function titlesLike(typed: string): Promise<Option[]> {
  const all = Map.groupBy(await ask('record.linkable'), ({ title }) => title)
  return matching(typed, [...all], ([title]) => [title])
    .slice(0, MOST_OFFERED)
    .map(([title, [first]]) => ({ value: title, label: title, hint: first?.noun }))
}

async function textNamed(name: string): Promise<string> {
  const target = await ask('record.follow', { name })
  return (target && (await ask('page.view', { ref: ref(target.kind, target.id) }))?.text) ?? ''
}

/** What could follow `[[`: any record by name, and after `#` the headings of that page or this. */
export async function linkOptions(typed: string, ownText: string): Promise<Option[]> {
  const [name = '', heading] = typed.split('#')
  if (heading === undefined) return titlesLike(name)
  const nodes = parsePage(name ? await textNamed(name) : ownText, 'gm')
  const headings = elementsIn(nodes, /^h\d$/).map(({ children }) =>
    textOf(children).replace(/[[\]|#^]/g, ''),
  )
  return matching(heading, headings, (each) => [each]).map((label) => ({
    label,
    value: `${name}#${label}`,
  }))
}
