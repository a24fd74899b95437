import { join } from 'node:path'
import { app } from 'electron'

/** Where V8's compiled code is kept. The main thread and the jobs' run different parts of it. */
export const codeCacheOf = (user: 'main' | 'jobs'): string =>
  join(app.getPath('userData'), 'code cache', user)
