/**
 * Playwright reaches the main process through the inspector, which breaks into whatever is running
 * there and holds its answer weakly. If that work goes on to collect garbage, the call fails with
 * "Resulting promise was garbage collected". So each call waits for a turn of its own.
 */
import type { ElectronApplication } from '@playwright/test'

const inItsOwnTurn = (work) =>
  new Function('...given', `return new Promise(setImmediate).then(() => (${work})(...given))`)

function patient(handle) {
  const [evaluate, evaluateHandle] = [handle.evaluate, handle.evaluateHandle]
  handle.evaluate = (work, given) => evaluate.call(handle, inItsOwnTurn(work), given)
  handle.evaluateHandle = (work, given) =>
    evaluateHandle.call(handle, inItsOwnTurn(work), given).then(patient)
  return handle
}

export function steadied(app: ElectronApplication): ElectronApplication {
  const find = app.browserWindow.bind(app)
  // This one is Playwright's own code, but only looks something up, so it can be asked again.
  const browserWindow = (page) =>
    find(page).catch((error) =>
      /garbage collected/.test(error.message) ? browserWindow(page) : Promise.reject(error),
    )
  app.browserWindow = (page) => browserWindow(page).then(patient)
  return patient(app)
}
