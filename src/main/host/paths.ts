import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, parse, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { freePath } from '@main/formats/core/files'
import { systemOf } from '@shared/system'

/** Electron's folder for the app's data, worked out here since the command line has no Electron. */
export const usualBackupFolder = (): string =>
  process.env.BOTHY_BACKUPS ??
  resolve(homedir(), ...systemOf(process).dataFolder, 'Bothy', 'backups')

/** The campaign named among a program's arguments. A launcher may name it by a URL. */
export function campaignIn(args: string[]): string | undefined {
  const named = args.find((argument) => /\.bothy$/i.test(argument))
  return named && (/^file:\//i.test(named) ? fileURLToPath(named) : resolve(named))
}

/** A free name next to a campaign: "Road (before restoring).bothy". */
export function beside(path: string, remark: string): string {
  const { dir, name } = parse(path)
  return freePath(join(dir, `${name} (${remark}).bothy`))
}

/** Linux's save dialogs add none. They asked nothing about the longer name, so it must be free. */
export const withExtension = (path: string, extension: string): string =>
  path.toLowerCase().endsWith(`.${extension}`) ? path : freePath(`${path}.${extension}`)

/** Links, and the letter case of Windows and macOS, give one file many paths. */
export const isSameFile = (one: string, other: string): boolean =>
  one === other ||
  ([one, other].every(existsSync) && realpathSync.native(one) === realpathSync.native(other))
