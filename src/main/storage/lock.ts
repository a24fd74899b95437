import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { refuse } from '@shared/refusal'

export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? ''

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

/** Keeps a second writer out until the function returned is called. A stale lock is taken over. */
export function lock(path: string): () => void {
  const lockPath = `${path}.lock`
  try {
    writeFileSync(lockPath, String(process.pid), { flag: 'wx' })
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error
    if (isRunning(Number(readFileSync(lockPath, 'utf8')))) {
      refuse(`${basename(path)} is already open in Bothy. Close it there first.`)
    }
    writeFileSync(lockPath, String(process.pid))
  }
  return () => rmSync(lockPath, { force: true })
}
