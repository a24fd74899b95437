import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { hostname, uptime } from 'node:os'
import { basename } from 'node:path'
import { systemOf } from '@shared/system'
import type { System } from '@shared/system'
import { errorCode, FileTrouble } from './trouble'

/** Some disks keep a file's time only to the nearest two seconds. */
const FILE_TIME_STEP_MS = 2000

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

/** The earliest that a running process can have begun. */
function earliestStart(pid: number, { startTimeCommand }: System): number {
  const [program, ...args] = startTimeCommand?.(pid) ?? []
  const told = program && spawnSync(program, args, { encoding: 'utf8', windowsHide: true }).stdout
  return Date.parse(told?.trim() ?? '') || Date.now() - uptime() * 1000
}

/** A process id means nothing if a sync tool brought it here, or if it has been given out again. */
function isHeld(lockPath: string, system: System): boolean {
  const [pid, host = hostname()] = readFileSync(lockPath, 'utf8').trim().split('\n')
  if (host !== hostname() || !isRunning(Number(pid))) return false
  return statSync(lockPath).mtimeMs + FILE_TIME_STEP_MS > earliestStart(Number(pid), system)
}

/** Keeps a second writer out until the function returned is called. A stale lock is taken over. */
export function lock(path: string, system = systemOf(process)): () => void {
  const lockPath = `${path}.lock`
  const holder = `${process.pid}\n${hostname()}\n`
  const unlock = (): void => rmSync(lockPath, { force: true })
  try {
    writeFileSync(lockPath, holder, { flag: 'wx' })
  } catch (error) {
    // A full disk lets the file be made, but not filled.
    if (/^(ENOSPC|EDQUOT|EFBIG)$/.test(errorCode(error))) unlock()
    if (errorCode(error) !== 'EEXIST') throw error
    if (isHeld(lockPath, system)) {
      throw new FileTrouble(
        `${basename(path)} is already open in Bothy. Close it there first.`,
        'copy',
      )
    }
    writeFileSync(lockPath, holder)
  }
  return unlock
}
