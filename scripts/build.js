import { build, ensurePackages } from './lib/project.js'

ensurePackages()
build()
