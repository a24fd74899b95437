import { join } from 'node:path'
import { app } from 'electron'

/** Where V8's compiled code is kept from one launch to the next. */
export const compileCache = (): string => join(app.getPath('userData'), 'compiled')
