import type { GmBridge } from '@shared/contract/bridge'
import type { Forecast } from '@shared/contract/forecast'
import { inPage } from '../page'
import type { Stage } from '../page'

/** From the request to the finished figures. It speaks to 1.0.0 too. */
export const forecastTime = ({ window }: Stage): Promise<number> =>
  inPage(window, null, async ({ ask, timed }) => {
    await ask('backups.take')
    const { promise, resolve } = Promise.withResolvers<Forecast>()
    ;(globalThis as unknown as { bothy: GmBridge }).bothy.listen((name, content) => {
      if (name === 'forecast' && (content as Forecast).isFinished) resolve(content as Forecast)
    })
    const order = { encounter: null, seed: 1, job: -1, marchMiles: 20 }
    const taken = await timed(() => ask('forecast.start', order).then(() => promise))
    const { failure, main } = await promise
    if (main?.fights !== 5000) throw new Error(failure ?? 'The forecast fell short.')
    return taken
  })
