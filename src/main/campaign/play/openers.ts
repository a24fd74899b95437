import { party, present } from '@main/rules/core/table'
import { simplified } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { groupWords } from '../groups/members'

/** The words that a command can begin with, as far as its examples and the cast show them. */
export function openersOf(table: CampaignTable): string[] {
  const names = [...party(table), ...present(table)].flatMap(({ name, trueName }) => [
    name,
    trueName,
  ])
  const lines = [
    ...table.drafts.registry.phrases.map(({ example }) => example),
    ...groupWords(table),
    ...names,
  ]
  return [...new Set(lines.flatMap((line) => simplified(line).split(' ')[0] || []))]
}
