#!/usr/bin/env node
// The `bothy` command of an installed package, which comes already built.
import { launch } from './lib/launch.js'
import { findElectron } from './lib/runtime.js'
import { ensureLibraries } from './lib/system.js'

const electron = findElectron({ quiet: true })
ensureLibraries(electron)
process.exit(launch(electron, process.argv.slice(2)))
