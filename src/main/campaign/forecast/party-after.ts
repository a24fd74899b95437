import type { TableState } from '@main/rules/core/plain-table'
import type { Ledger } from '../core/ledger'

export const partyAfter: (
  ledger: Ledger,
  miles: number,
  seed: number,
) => { label: string; state: TableState }[] = () => []
