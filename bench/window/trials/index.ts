import type { Stage } from '../page'

export { bareCommits, storedActions } from './actions'
export { idleFrames, mapFrames } from './frames'
export { keyPresses } from './keys'
export { memoryAtRest, memoryInPlay } from './memory'
export { pageTimes, vaultImport } from './pages'
export { hugePicture } from './picture'
export { chores } from './scale'

export const launchTime = ({ launchMs }: Stage): number => launchMs
