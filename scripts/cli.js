import { launch } from './lib/launch.js'
import { ensureBuild, ensureElectron } from './lib/project.js'

const electron = ensureElectron({ quiet: true })
ensureBuild()
// npm moves to the project's folder, but paths are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.')
process.exit(launch(electron, process.argv.slice(2)))
