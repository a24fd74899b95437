import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { hostname, uptime } from 'node:os'
import { basename } from 'node:path'
import { errorCode, FileTrouble } from './trouble'

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

/** A process id means nothing if a sync tool brought it here, or if it is from before a restart. */
function isHeld(lockPath: string): boolean {
  const [pid, host = hostname()] = readFileSync(lockPath, 'utf8').trim().split('\n')
  const bootedAt = Date.now() - uptime() * 1000
  return host === hostname() && statSync(lockPath).mtimeMs > bootedAt && isRunning(Number(pid))
}

/** Keeps a second writer out until the function returned is called. A stale lock is taken over. */
export function lock(path: string): () => void {
  const lockPath = `${path}.lock`
  const holder = `${process.pid}\n${hostname()}\n`
  try {
    writeFileSync(lockPath, holder, { flag: 'wx' })
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error
    if (isHeld(lockPath)) {
      throw new FileTrouble(
        `${basename(path)} is already open in Bothy. Close it there first.`,
        'copy',
      )
    }
    writeFileSync(lockPath, holder)
  }
  return () => rmSync(lockPath, { force: true })
}
