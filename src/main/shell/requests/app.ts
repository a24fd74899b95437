import { createCampaign } from '@main/campaign/open'
import { fileStem } from '@main/formats/core/files'
import { setAside } from '@main/host/recovery'
import { rulesetFor } from '@main/rules'
import type { appRequests } from '@shared/contract/app'
import { askWhatToOpen, askWhereToSave } from '../core/dialogs'
import type { Service } from '../core/handlers'
import { CAMPAIGN_FILES, usualPlace } from '../core/places'
import type { Shell } from '../core/shell'

export async function chooseAndOpen(shell: Shell): Promise<void> {
  const [path] = await askWhatToOpen(shell, { filters: [CAMPAIGN_FILES] })
  if (path) await shell.session.open(path)
}

export const appService: Service<typeof appRequests> = (shell) => ({
  'app.view': () => shell.view,
  async 'app.create'({ name, ruleset, choosesPlace }) {
    const chosen =
      choosesPlace && (await askWhereToSave(shell, `${fileStem(name)}.bothy`, CAMPAIGN_FILES))
    if (choosesPlace && !chosen) return
    await shell.session.create(() => {
      if (chosen) setAside(shell.session, chosen, 'replaced')
      return createCampaign(chosen || usualPlace(name), { ruleset, name })
    })
  },
  'app.sample'({ ruleset }) {
    const { name } = rulesetFor(ruleset).sample
    return shell.session.create(() =>
      createCampaign(usualPlace(name), { ruleset, name, sample: true }),
    )
  },
  'app.open': ({ path }) => (path ? shell.session.open(path) : chooseAndOpen(shell)),
  'app.close': () => shell.closeCampaign(),
  'app.flushed': ({ flush, pictures }) => shell.flushed(flush, pictures),
  'app.forget': ({ path }) => shell.forget(path),
  'app.prefer': (preferences) => shell.prefer(preferences),
})
