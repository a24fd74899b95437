// Usage: download.js FOLDER, that of the electron package. Its own installer shows no progress for
// half a minute and drops the cause of an error, so this fills the cache that it then unpacks from.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fail, say } from './run.js'

const require = createRequire(join(process.argv[2] ?? '', 'package.json'))

let shownPercent = -1

/** @param {{ percent: number }} progress A share of 1. */
function getProgressCallback({ percent }) {
  const tens = Math.floor(percent * 10) * 10
  if (tens > shownPercent) say(`  ${(shownPercent = tens)}%`)
}

/**
 * @param {unknown} error
 * @returns {string[]}
 */
const causesOf = (error) =>
  error instanceof Error
    ? [error.message, ...causesOf(error instanceof AggregateError ? error.errors[0] : error.cause)]
    : []

try {
  await require('@electron/get').downloadArtifact({
    artifactName: 'electron',
    version: require('./package.json').version,
    checksums: require('./checksums.json'),
    cacheRoot: process.env.electron_config_cache,
    downloadOptions: { quiet: true, getProgressCallback },
  })
} catch (error) {
  fail(`The download failed: ${causesOf(error).filter(Boolean).join(': ')}`)
}
require('./install.js')
