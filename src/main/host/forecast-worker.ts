import { parentPort, workerData } from 'node:worker_threads'
import { runForecast } from '@main/campaign/forecast/run'
import type { ForecastPlan } from '@main/campaign/forecast/scenarios'

const REPORT_EVERY_MS = 200

let reportedAt = -Infinity
let last
for (const report of runForecast(workerData as ForecastPlan)) {
  last = report
  if (performance.now() - reportedAt < REPORT_EVERY_MS) continue
  parentPort?.postMessage({ ...report(), isFinished: false })
  reportedAt = performance.now()
}
parentPort?.postMessage({ ...last?.(), isFinished: true })
