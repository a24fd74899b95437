import type { Answers } from '@shared/calls'
import { PAGE_ACTIONS } from '@shared/pages'
import type { Ref } from '@shared/ref'
import { send } from '../api/bridge'
import { complain } from '../api/messages'
import { useResolver } from '../stores/resolver-store'
import { useSelection } from '../stores/selection-store'
import { usePageKinds } from './page-kind'

export interface Plays {
  phrase(phrase: string, words: string): Promise<void>
  count(amount: string, of: Ref): Promise<void>
  item(id: string, way: 'give' | 'take'): Promise<void>
  /** A table by its place in the page, or the first in a section. */
  table(page: Ref, which: { table: number } | { anchor: string }): Promise<void>
  command(line: string): Promise<void>
}

/** What pressing something in a page does. Each is an action, and goes through the resolver. */
export function usePlays(page?: () => Ref): Plays {
  const kinds = usePageKinds()
  const resolver = useResolver()
  const selection = useSelection()
  const start = (id: string, answers: Answers, isInstant = false): Promise<void> =>
    resolver.start({ id, answers: { ...answers, selected: selection.id ?? '' } }, isInstant)

  return {
    phrase: (phrase, words) => start(PAGE_ACTIONS.play, { phrase, words }),
    count(amount, of) {
      if (of.kind !== 'character') return start(PAGE_ACTIONS.item, { amount, id: of.id })
      const { kind = '', id = '' } = page?.() ?? {}
      return start(
        kinds[kind]?.countAction ?? PAGE_ACTIONS.count,
        { amount, ...of, page: id },
        true,
      )
    },
    item: (id, way) => start(PAGE_ACTIONS.item, { id, way }),
    table: (of, which) => start(PAGE_ACTIONS.table, { ...of, ...which }, true),
    async command(line) {
      const reading = await send('bar.read', { line })
      if (reading) await resolver.start(reading.call, reading.instant)
      else if (reading === null) complain(`“${line}” is not a command. F1 lists them.`)
    },
  }
}
