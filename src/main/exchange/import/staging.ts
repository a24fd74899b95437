import type { Checkpoint } from '../checkpoint'
import type { ImportChoices } from '@shared/contract/imports'
import type { ImportPart } from '@shared/imports'
import { Refusal } from '@shared/refusal'
import type { Campaign } from '@main/campaign/campaign'
import type { CampaignTable } from '@main/campaign/core/campaign-table'

/** What an importer works with. It edits the draft, which a preview then throws away. */
export interface Staging {
  campaign: Campaign
  table: CampaignTable
  choices: ImportChoices
  /** The whole path of the file. Pasted text has none. */
  file?: string
  /** How often each name has been met in the file, whose sheets are staged one by one. */
  seen: Map<string, number>
  checkpoint: Checkpoint
}

export interface ImportedMap {
  columns: number
  rows: number
  pixelsPerCell: number
}

/** One file's share of an import, ready on the draft. */
export interface Staged
  extends
    Pick<ImportPart, 'kind' | 'summary'>,
    Partial<Omit<ImportPart, 'kind' | 'summary' | 'source' | 'input'>> {
  /** What a draft cannot hold, such as pictures. It runs in the transaction, before the commit. */
  finish?(): ImportedMap | void
  /** Runs in the transaction, once the step exists. */
  afterCommit?(): void
}

/** An importer that refuses must do so before it edits the draft. */
export async function orRefused(
  kind: Staged['kind'],
  stage: () => Staged | Promise<Staged>,
): Promise<Staged> {
  try {
    return await stage()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { kind, summary: '', problems: [error.message] }
  }
}
