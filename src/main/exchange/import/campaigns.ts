/** Another campaign as an input: restored whole from its archive, or lending its creatures. */
import type { Archive } from '@main/formats/archive/read'
import { addPicture, storePictures } from '@main/formats/pictures/picture-set'
import type { PictureSet } from '@main/formats/pictures/picture-set'
import { creatureRows, ownAmong } from '../export/creatures'
import { formOf } from '../creature-table/form'
import { layoutOf } from '../creature-table/layout'
import type { Character } from '@main/rules/core/character'
import type { Ruleset } from '@main/rules/core/ruleset'
import { ROLES } from '@shared/characters'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { recordsOf } from '@main/campaign/core/records'
import { openCampaign } from '@main/campaign/open'
import { stageCreatures } from './creatures'
import { checkedRecords, isUntouched, stageRestoring } from './restore'
import { orRefused } from './staging'
import type { Staging, Staged } from './staging'
import { rulesetOf, upgradedArchive } from './upgrade-archive'

function checkRuleset({ ruleset }: CampaignTable, { id, name }: Ruleset): void {
  if (id !== ruleset.id) refuse(`It is a campaign of ${name}, and this is one of ${ruleset.name}.`)
}

/** They go the way of a table, so that the GM can choose among them and is warned of the same things. */
async function stageCopies(
  staging: Staging,
  characters: Character[],
  portraits: PictureSet,
): Promise<Staged> {
  const { dispatcher } = staging.campaign
  const own = ownAmong(characters)
  if (own.length === 0) refuse('It has no creatures or characters of its own to copy.')
  const rows = creatureRows(dispatcher, own).map((cells, index) => ({
    place: `entry ${index}`,
    cells: cells.map(String),
  }))
  const sheet = { name: 'the creatures', rows }
  const form = formOf(dispatcher)
  const staged = await stageCreatures(staging, sheet, {
    form,
    layout: layoutOf(sheet, form.fields),
    portraits,
  })
  const shown =
    staged.grid?.columns.filter(({ use = '' }) =>
      ['name', 'role', 'kind', 'player'].includes(use),
    ) ?? []
  return {
    ...staged,
    grid: staged.grid && { ...staged.grid, columns: shown, uses: [] },
    finish: () => storePictures(dispatcher.store, portraits),
  }
}

export async function stageCampaignFile(staging: Staging, path: string): Promise<Staged> {
  if (path === staging.campaign.dispatcher.store.path)
    refuse('It is the campaign that is being imported into.')
  const other = openCampaign(path, { readOnly: true })
  try {
    const staged = await orRefused('creatures', () => {
      const table = other.dispatcher.draft()
      const { store } = table
      checkRuleset(staging.table, table.ruleset)
      const characters = table.characters(...ROLES)
      const portraits: PictureSet = new Map()
      for (const { portrait } of ownAmong(characters)) {
        if (portrait && store.pictures.info(portrait))
          addPicture(portraits, store.pictures.bytes(portrait))
      }
      return stageCopies(staging, characters, portraits)
    })
    return { ...staged, canOpen: true }
  } finally {
    other.close()
  }
}

export async function stageArchive(
  staging: Staging,
  given: Archive,
  isAlone: boolean,
): Promise<Staged> {
  const { table, choices } = staging
  const staged = await orRefused('campaign', async () => {
    checkRuleset(table, rulesetOf(given))
    const archive = upgradedArchive(given)
    if (isAlone && !choices.as && isUntouched(table)) return stageRestoring(table, archive)
    const characters = [...checkedRecords(recordsOf(table.ruleset).characters, archive).values()]
    const portraits = new Map(
      [...archive.pictures].filter(([hash]) =>
        characters.some(({ portrait }) => portrait === hash),
      ),
    )
    const copies = await stageCopies(staging, characters, portraits)
    const why =
      'Only its creatures and characters are taken. An archive is restored whole only on its own, into an empty campaign.'
    return { ...copies, warnings: [why, ...(copies.warnings ?? [])] }
  })
  return { ...staged, canOpen: true }
}
