import { setFlagsFromString } from 'node:v8'
import { app } from 'electron'

/** The patterns of dice and phrases are long, and unrolled they take several frames to compile. */
const SHORT_PATTERNS = '--no-regexp-unroll'

const MAIN_FLAGS = [
  SHORT_PATTERNS,
  // Rules nest deeply, and inlining them all costs a forecast more than it saves.
  '--max-inlined-bytecode-size-cumulative=200',
  // Drafts and views die young. V8 would grow their nursery by tens of megabytes, and keep it.
  '--semi-space-growth-factor=1',
  // Only threads that start later heed this. Their work is all allocation, and then they end.
  '--min-semi-space-size=8',
  // Or the memory of a thread that has ended would be held for half a minute.
  '--no-memory-pool-share-memory-on-teardown',
]

const PAGE_FLAGS = [
  SHORT_PATTERNS,
  '--no-regexp-tier-up',
  '--max-semi-space-size=2',
  // A page gives back its garbage in the first lull, and not half a minute later.
  '--gc-memory-reducer-start-delay-ms=1000',
  '--memory-reducer-delay-ms=500',
  // With so many collections, code that is only resting would be thrown away.
  '--no-flush-bytecode',
]

/** Adds to a switch that may have been given on the command line too. */
function extend(name: string, separator: string, added: string[]): void {
  const values = [...added, app.commandLine.getSwitchValue(name)].filter(Boolean)
  app.commandLine.appendSwitch(name, values.join(separator))
}

/** Chromium's defaults suit a browser. Must be called before the app is ready. */
export function tuneChromium(): void {
  // There is no network to serve, so that needs no process of its own.
  extend('enable-features', ',', ['NetworkServiceInProcess2'])
  // The allocator would keep megabytes in hand for each thread.
  extend('disable-features', ',', ['PartitionAllocLargeThreadCacheSize'])
  for (const flag of MAIN_FLAGS) setFlagsFromString(flag)
  extend('js-flags', ' ', PAGE_FLAGS)
}
