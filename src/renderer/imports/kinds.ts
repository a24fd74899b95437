import type { ImportKind, ImportPart } from '@shared/imports'
import { capitalised } from '@shared/words'
import type { WorkspaceId } from '../stores/screen-store'

export const KINDS: Record<
  ImportKind,
  { label: string; icon: string; hint: string; workspace?: WorkspaceId }
> = {
  creatures: {
    label: 'Creatures and characters',
    icon: 'wolf-head',
    hint: 'CSV, TSV, Excel, JSON or pasted cells',
    workspace: 'bestiary',
  },
  items: {
    label: 'Items',
    icon: 'swap-bag',
    hint: 'The same, with at least a Name column',
    workspace: 'rules',
  },
  table: {
    label: 'Random tables',
    icon: 'rolling-dices',
    hint: 'The same, Foundry, or lines such as “3-5 Wolves”',
    workspace: 'road',
  },
  calendar: {
    label: 'Calendars',
    icon: 'calendar',
    hint: 'Fantasy-Calendar, Simple Calendar or Calendarium',
    workspace: 'road',
  },
  notes: {
    label: 'Notes',
    icon: 'scroll-unfurled',
    hint: 'Markdown files, or an Obsidian vault',
    workspace: 'journal',
  },
  map: {
    label: 'Maps',
    icon: 'treasure-map',
    hint: 'PNG, JPEG, WebP, GIF, AVIF or Universal VTT',
    workspace: 'battle',
  },
  adventure: {
    label: 'Adventures',
    icon: 'castle',
    hint: 'Another GM’s, to merge into this campaign',
  },
  game: {
    label: 'Game files',
    icon: 'rule-book',
    hint: 'A changed copy of this campaign’s, in YAML',
    workspace: 'rules',
  },
  campaign: {
    label: 'Campaigns',
    icon: 'chest',
    hint: 'An archive, or another campaign’s creatures',
  },
}

export const iconOf = ({ kind }: ImportPart): string => (kind ? KINDS[kind].icon : 'hazard-sign')

const FATES = {
  new: 'new',
  update: 'replaced',
  both: 'kept beside yours',
  same: 'unchanged',
} as const

/** "12 creatures: 9 new, 3 replaced". */
export function outcomeOf({ summary, grid, table }: ImportPart): string {
  if (!summary) return 'Nothing to import'
  const fates = Object.entries(FATES).flatMap(([fate, word]) => {
    const amount = grid?.fates[fate as keyof typeof FATES]
    return amount ? (table || amount === grid?.rowCount ? word : `${amount} ${word}`) : []
  })
  return [capitalised(summary), fates.join(', ')].filter(Boolean).join(': ')
}

/** Where the GM will find it afterwards. */
export const workspaceOf = ({ kind, destination }: ImportPart): WorkspaceId | undefined =>
  destination?.chosen === 'party' ? 'party' : kind ? KINDS[kind].workspace : undefined
