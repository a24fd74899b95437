import { join } from 'node:path'
import { root } from './run.js'

/** The `paths` of tsconfig.json, for the bundler and the test runner. */
export const alias = {
  '@main': join(root, 'src', 'main'),
  '@shared': join(root, 'src', 'shared'),
  '@renderer': join(root, 'src', 'renderer'),
  '@resources': join(root, 'resources'),
}
