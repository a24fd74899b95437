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
  /** A table by its place in the page, or the first in a section. */
  table(page: Ref, which: { table: number } | { anchor: string }): Promise<void>
  command(line: string): Promise<void>
}

/** What pressing something in a page does. Each is an action, and goes through the resolver. */
export function usePlays(page?: () => Ref): Plays {
  const kinds = usePageKinds()
  const resolver = useResolver()
  const selection = useSelection()
  const start = (id: string, answers: Answers): Promise<void> =>
    resolver.start({ id, answers: { ...answers, selected: selection.id ?? '' } }, true)

  return {
    phrase: (phrase, words) => start(PAGE_ACTIONS.play, { phrase, words }),
    count(amount, of) {
      const { kind = '', id = '' } = page?.() ?? {}
      return start(kinds[kind]?.countAction ?? PAGE_ACTIONS.count, { amount, ...of, page: id })
    },
    table: (page, which) => start(PAGE_ACTIONS.table, { ...page, ...which }),
    async command(line) {
      const reading = await send('bar.read', { line })
      if (reading) await resolver.start(reading.call, reading.instant)
      else if (reading === null) complain(`“${line}” is not a command. F1 lists them.`)
    },
  }
}
