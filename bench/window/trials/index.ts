import type { Stage } from '../page'

export { bareCommits, storedActions } from './actions'
export { forecastTime } from './forecast'
export { idleFrames, mapFrames } from './frames'
export { keyPresses } from './keys'
export { cutMap, mapOpening, mapSteps } from './maps'
export { memoryAtRest, memoryInPlay } from './memory'
export { pageTimes } from './pages'
export { chores } from './scale'
export { jobStalls, pictureStall, vaultImport } from './stalls'
export { saveStill } from './still'

export const launchTime = ({ launchMs }: Stage): number => launchMs
