import { existsSync } from 'node:fs'
import { build, ensurePackages } from './lib/project.js'
import { tool } from './lib/run.js'

// This is also npm's `prepare` step, and must not start one install inside another.
if (!existsSync(tool('electron-vite'))) ensurePackages()
build()
