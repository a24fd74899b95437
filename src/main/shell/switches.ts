import { setFlagsFromString } from 'node:v8'
import { app } from 'electron'

/** Adds to a switch that may have been given on the command line too. */
function extend(name: string, separator: string, value: string): void {
  const values = [value, app.commandLine.getSwitchValue(name)].filter(Boolean)
  app.commandLine.appendSwitch(name, values.join(separator))
}

/** Chromium's defaults suit a browser. Must be called before the app is ready. */
export function tuneChromium(): void {
  // There is no network to serve, so that needs no process of its own.
  extend('enable-features', ',', 'NetworkServiceInProcess2')
  // Drafts and views die young. V8 would grow their nursery by tens of megabytes, and keep it.
  setFlagsFromString('--semi-space-growth-factor=1')
  // Only threads that start later heed this. Their work is all allocation, and then they end.
  setFlagsFromString('--min-semi-space-size=8')
  extend('js-flags', ' ', '--max-semi-space-size=2')
}
