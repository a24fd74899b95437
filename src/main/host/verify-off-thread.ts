import type { Verifier } from './backups/backup-manager'
import workerPath from './backups/verify-worker?modulePath'
import { runThread } from './jobs'

/** Verifying a backup reads all of it, and the table must not wait for that. */
export const verifyOffThread: Verifier = (workerData) => runThread(workerPath, { workerData })
