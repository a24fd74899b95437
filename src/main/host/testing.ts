/** Real sessions for tests, closed when each test ends. */
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createCampaign } from '@main/campaign/open'
import { scratchFolder } from '@main/campaign/testing/campaigns'
import { AppSession } from './app-session'
import type { SessionOptions } from './app-session'

/** With a new campaign of BIND open. */
export async function newSession(
  options: Partial<SessionOptions> = {},
  { sample = false } = {},
): Promise<{ session: AppSession; path: string }> {
  const path = join(scratchFolder(), 'Road.bothy')
  const flush = async (): Promise<string[]> => []
  const session = new AppSession({ backupFolder: scratchFolder(), flush, ...options })
  onTestFinished(async () => {
    await session.current?.backups.idle()
    session.release()
  })
  await session.create(() => createCampaign(path, { ruleset: 'bind', name: 'Road', sample }))
  return { session, path }
}
