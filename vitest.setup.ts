import fc from 'fast-check'
import { loadAllRules } from './src/main/rules'

await loadAllRules()

// Property tests repeat exactly. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 8104) })
