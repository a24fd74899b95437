import { rmSync } from 'node:fs'
import { join } from 'node:path'

/** A runtime given as a folder brings Electron's demonstration app along. */
export default function afterPack({ appOutDir, packager }) {
  rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true })
}
