/** An import with nobody to look at a preview: anything wrong stops all of it. */
import { readInputs } from '@main/formats/read-inputs'
import type { Inputs } from '@main/formats/content'
import type { ImportChoices } from '@shared/contract/imports'
import { DESTINATIONS, namedKindOf, WHAT_IS_READ } from '@shared/imports'
import type { ImportKind, ImportPart } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { count, listed } from '@shared/words'
import type { Campaign } from '@main/campaign/campaign'
import { stageImport } from './stage-import'
import type { ImportedMap } from './staging'

export interface InputReport extends Partial<ImportedMap> {
  kind: ImportKind | null
  summary: string
  warnings: string[]
}

/** A workbook's "Read me" sheet, or a stray file in a folder, is no reason to stop. */
const isBystander = (part: ImportPart, beside: ImportPart[]): boolean =>
  beside.some(({ summary }) => summary) &&
  (part.kind === null || part.grid?.columns.every(({ use }) => use && use !== 'name') === true)

export async function importUnattended(
  campaign: Campaign,
  inputs: Inputs,
  { as, replaces }: Pick<ImportChoices, 'as' | 'replaces'> = {},
): Promise<InputReport[]> {
  // Asked for the party or the bestiary, a note or a random table among the inputs is still itself.
  const isHint = as === 'party' || as === 'bestiary'
  const kind = as && !isHint ? namedKindOf(as) : undefined
  const kinds =
    kind && Object.fromEntries([...inputs.paths, inputs.text].map((_, at) => [at, kind]))
  const inputParts = await readInputs({
    ...inputs,
    kinds,
    takesStatBlocks: campaign.dispatcher.ruleset.isFile,
  })
  const { parts, commit } = await stageImport(
    campaign,
    inputParts,
    inputParts.map(() => ({ as, isHint, replaces })),
  )
  const groups = Map.groupBy(inputParts.entries(), ([, { input }]) => input).values()

  const reports = [...groups].map((group) => {
    const members = group.map(([index, inputPart]) => ({
      index,
      inputPart,
      part: parts[index] as ImportPart,
    }))
    const own = members.map(({ part }) => part)
    const warnings = members.flatMap(({ part, inputPart }) => {
      const {
        source,
        problems: [first, ...others],
      } = part
      if (isBystander(part, own)) return `${source} was left out. ${first}`
      const more = others.length > 0 ? ` (And ${count(others.length, 'more problem')}.)` : ''
      const isUntold = !as && first?.includes(WHAT_IS_READ) && part.destination
      const advice = isUntold ? ` To name its kind, add --as ${listed(DESTINATIONS, 'or')}.` : ''
      if (first) refuse(`${source}: ${first}${more}${advice}`)
      if (inputPart.kind === 'archive' && part.kind !== 'campaign' && !as) {
        refuse(
          `${source}: An archive is restored only on its own, into an empty campaign. To copy its creatures, add --as bestiary or --as party.`,
        )
      }
      return part.warnings.map((warning) =>
        members.length > 1 ? `${source}: ${warning}` : warning,
      )
    })
    const taken = members.filter(({ part }) => part.summary)
    return { first: taken[0], summary: listed(taken.map(({ part }) => part.summary)), warnings }
  })

  const maps = commit()
  return reports.map(({ first, ...report }) => {
    const { columns, rows, pixelsPerCell } = (first && maps[first.index]) ?? {}
    return {
      kind: first?.part.kind ?? null,
      ...report,
      ...(columns && { columns, rows, pixelsPerCell }),
    }
  })
}
