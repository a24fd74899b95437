import { config } from 'zod'

// Most schemas are used a few times on this thread, and compiling one costs more than it saves.
// It must be said before any is made.
config({ jitless: true })
