/** A presenter on a real campaign, with a record of all that it has sent. */
import { setImmediate as settled } from 'node:timers/promises'
import { onTestFinished } from 'vitest'
import { EXTRAS } from '@shared/display/settings'
import type { DisplaySettings } from '@shared/display/settings'
import { BLACK } from '@shared/display/view'
import type { PlayerView } from '@shared/display/view'
import type { Campaign } from '../campaign'
import { Presenter } from './presenter'

interface Watched {
  presenter: Presenter
  settings: DisplaySettings
  sent: Partial<PlayerView>[]
  /** What a window would have, once the campaign's latest changes had reached it. */
  seen(): Promise<PlayerView>
}

export function presented({ dispatcher }: Campaign): Watched {
  const sent: Partial<PlayerView>[] = []
  const settings: DisplaySettings = {
    showing: { kind: 'title', heading: '', line: '' },
    lastMap: null,
    framings: {},
    extras: [...EXTRAS],
    isBlack: false,
  }
  const presenter = new Presenter(dispatcher, settings, {
    glass: () => ({ width: 1920, height: 1080, trueScale: 50 }),
    ruler: () => null,
    send: (changes) => void sent.push(structuredClone(changes)),
  })
  onTestFinished(() => presenter.close())
  presenter.refresh()
  const seen = (): Promise<PlayerView> =>
    settled().then(() => sent.reduce<PlayerView>((view, part) => ({ ...view, ...part }), BLACK))
  return { presenter, settings, sent, seen }
}
