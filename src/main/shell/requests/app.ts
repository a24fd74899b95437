import { basename } from 'node:path'
import { createCampaign } from '@main/campaign/open'
import type * as GameFiles from '@main/exchange/game-file'
import { fileStem } from '@main/formats/core/files'
import { setAside } from '@main/host/recovery'
import { loadAllRules, rulesetFor, withRules } from '@main/rules'
import type { appRequests } from '@shared/contract/app'
import { Refusal, refuse } from '@shared/refusal'
import { askWhatToOpen, askWhereToSave } from '../core/dialogs'
import type { Service } from '../core/handlers'
import { CAMPAIGN_FILES, usualPlace } from '../core/places'
import type { Shell } from '../core/shell'

const GAME_FILES = { name: 'Game files', extensions: ['yaml', 'yml'] }

/** With its text decoders, this is too large to load at launch. */
async function gameFiles(): Promise<typeof GameFiles> {
  await loadAllRules()
  return import('@main/exchange/game-file')
}

export async function chooseAndOpen(shell: Shell): Promise<void> {
  const [path] = await askWhatToOpen(shell, { filters: [CAMPAIGN_FILES] })
  if (path) await shell.session.open(path)
}

export const appService: Service<typeof appRequests> = (shell) => ({
  'app.view': () => shell.view,
  async 'app.create'({ name, game, choosesPlace }) {
    const ruleset =
      'id' in game
        ? await withRules(() => rulesetFor(game.id))
        : (await gameFiles()).checkGameAt(game.path).ruleset
    const chosen =
      choosesPlace && (await askWhereToSave(shell, `${fileStem(name)}.bothy`, CAMPAIGN_FILES))
    if (choosesPlace && !chosen) return
    await shell.session.create(() => {
      if (chosen) setAside(shell.session, chosen, 'replaced')
      return createCampaign(chosen || usualPlace(name), { ruleset, name })
    })
  },
  async 'app.checkGame'(given) {
    const [path] = given.path ? [given.path] : await askWhatToOpen(shell, { filters: [GAME_FILES] })
    if (!path) return null
    try {
      const { ruleset, verdict } = (await gameFiles()).checkGameAt(path)
      return { path, name: ruleset.name, verdict, isSound: true }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      return { path, name: basename(path), verdict: error.message, isSound: false }
    }
  },
  async 'app.saveGame'({ id }) {
    const { name, source } = id
      ? await withRules(() => rulesetFor(id))
      : shell.host.campaign.dispatcher.ruleset
    const { saveGameFile } = await gameFiles()
    if (!source) refuse(`${name} is not played from a game file.`)
    const path = await askWhereToSave(shell, `${fileStem(name)}.yaml`, GAME_FILES)
    if (!path) return null
    saveGameFile(path, source)
    return basename(path)
  },
  async 'app.sample'({ ruleset }) {
    const { name } = (await withRules(() => rulesetFor(ruleset))).sample
    return shell.session.create(() =>
      createCampaign(usualPlace(name), { ruleset, name, sample: true }),
    )
  },
  'app.open': ({ path }) => (path ? shell.session.open(path) : chooseAndOpen(shell)),
  'app.close': () => shell.closeCampaign(),
  'app.flushed': ({ flush, pictures }) => shell.flushed(flush, pictures),
  'app.jobs': () => shell.session.jobs.view,
  'app.stopJob': ({ kind }) => shell.session.jobs.stop(kind),
  'app.forget': ({ path }) => shell.forget(path),
  'app.prefer': (preferences) => shell.prefer(preferences),
})
