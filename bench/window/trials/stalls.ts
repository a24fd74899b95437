/** The longest that the main process is held up by each long job, and by the views that follow it. */
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as pause } from 'node:timers/promises'
import { dialog, Menu } from 'electron'
import { backToTheRoad, inPage, showBattlemap } from '../page'
import type { Stage } from '../page'

const AFTERMATH_MS = 500
const REST_MS = 1500

/** `work` must give something, or the job is taken to have done nothing. */
async function longestStall(work: () => Promise<unknown>): Promise<number> {
  await pause(AFTERMATH_MS)
  const delays = monitorEventLoopDelay({ resolution: 1 })
  delays.enable()
  await pause(5)
  if (!(await work())) throw new Error(`Nothing came of ${work}`)
  await pause(AFTERMATH_MS)
  delays.disable()
  return delays.max / 1e6
}

/** Until the first backup and the tidying that follow a launch are over, as they are no job's doing. */
async function atRest(): Promise<void> {
  for (;;) {
    const before = process.cpuUsage()
    await pause(REST_MS)
    const { user, system } = process.cpuUsage(before)
    if ((user + system) / 1000 < REST_MS / 100) return
  }
}

function willChoose(path: string): void {
  dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
  dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
}

/** From choosing the folder in the Import dialog to the dialog closing, through its preview. */
export async function vaultImport(
  { window }: Stage,
  folder: string,
): Promise<{ ms: number; stallMs: number }> {
  await atRest()
  willChoose(folder)
  Menu.getApplicationMenu()?.getMenuItemById('import')?.click()
  await inPage(window, null, ({ drawn, find }) => drawn(() => find('dialog .zone button')))
  let ms = NaN
  const stallMs = await longestStall(async () => {
    const start = performance.now()
    const isImported = await inPage(window, null, async ({ find, drawn }) => {
      find('dialog .zone button:last-child')?.click()
      await drawn(() => find('dialog .preview') && !find('dialog progress'))
      find('dialog footer .primary')?.click()
      await drawn(() => !find('dialog'))
      return find('.message')?.textContent.includes('Imported')
    })
    ms = performance.now() - start
    return isImported
  })
  await backToTheRoad(window)
  return { ms, stallMs }
}

/** Lays a picture on a new map, until its tiles are stored. */
export async function pictureStall({ window }: Stage, path: string): Promise<number> {
  const scene = await inPage(window, null, ({ ask }) => ask('scene.create', { shape: 'square' }))
  await showBattlemap(window)
  await atRest()
  const stall = await longestStall(() =>
    inPage(window, { scene, path }, async ({ ask, drawn, find }, { scene, path }) => {
      const hash = (await ask('picture.add', { path }))?.hash ?? ''
      await ask('scene.setPicture', { scene, hash })
      await drawn(() => find('.cutting progress[value]'), 300_000)
      await drawn(() => !find('.cutting'), 300_000)
      return ask('picture.isCut', { hash })
    }),
  )
  await backToTheRoad(window)
  return stall
}

async function exportStalls({ window }: Stage, folder: string): Promise<number[]> {
  const log = { audience: 'gm', withNotes: false } as const
  const orders = [
    ['log.export', { ...log, format: 'md' }],
    ['log.export', { ...log, format: 'pdf', sessions: [1, 2] }],
    ['export.creatures', { cast: 'bestiary', format: 'xlsx' }],
    ['export.vault'],
    ['export.adventure'],
    ['export.archive'],
  ] as const
  mkdirSync(folder)
  const stalls: number[] = []
  for (const order of orders) {
    willChoose(join(folder, String(stalls.length)))
    stalls.push(
      await longestStall(() =>
        inPage(window, order, ({ ask }, [name, input]) => ask(name, input as never)),
      ),
    )
  }
  return stalls
}

async function printStalls({ window }: Stage): Promise<number[]> {
  const stalls = []
  for (const [kind, most] of [
    ['cards', 100],
    ['sheets', 10],
    ['maps', 1],
  ] as const) {
    stalls.push(
      await longestStall(() =>
        inPage(window, { kind, most }, async ({ ask }, { kind, most }) => {
          const ids = (await ask('print.choices', { kind })).slice(0, most).map(({ id }) => id)
          return (await ask('print.proof', { kind, ids, paper: 'A4' }))?.length
        }),
      ),
    )
  }
  return stalls
}

const backupStall = ({ window }: Stage): Promise<number> =>
  longestStall(() => inPage(window, null, ({ ask }) => ask('backups.take').then(() => true)))

const upgradeStall = ({ window }: Stage, path: string): Promise<number> =>
  longestStall(() =>
    inPage(window, path, async ({ ask }, path) => {
      await ask('app.open', { path })
      return (await ask('app.view')).campaign?.path === path
    }),
  )

export async function jobStalls(
  stage: Stage,
  { folder, oldFile }: { folder: string; oldFile: string },
): Promise<Record<'Backup' | 'Export' | 'Print' | 'Migration', number>> {
  await atRest()
  return {
    Backup: await backupStall(stage),
    Export: Math.max(...(await exportStalls(stage, folder))),
    Print: Math.max(...(await printStalls(stage))),
    Migration: await upgradeStall(stage, oldFile),
  }
}
