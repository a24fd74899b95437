import type { Order, Owner, Runner } from '../jobs/job'
import type { Task } from './task'

/** Each is loaded when first needed, by the thread that runs it. */
const TASKS = {
  readInputs: async () => (await import('./imports')).read,
  previewImport: async () => (await import('./imports')).preview,
  applyImport: async () => (await import('./imports')).apply,
  campaignFromImport: async () => (await import('./imports')).campaignFrom,
  exportCreatures: async () => (await import('./exports')).creatures,
  exportVault: async () => (await import('./exports')).vault,
  exportAdventure: async () => (await import('./exports')).adventure,
  exportArchive: async () => (await import('./exports')).archive,
  exportLog: async () => (await import('./exports')).log,
  save: async () => (await import('./exports')).save,
  printout: async () => (await import('./printout')).printout,
  addPicture: async () => (await import('./picture')).addPicture,
  forecast: async () => (await import('./forecast')).forecast,
  verifyBackup: async () => (await import('./files')).verify,
  rebuildBackup: async () => (await import('./files')).rebuildBackup,
  upgrade: async () => (await import('./files')).upgrade,
  copyAtStep: async () => (await import('./files')).copyAtStep,
}

export type TaskName = keyof typeof TASKS
type Work<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>
export type TaskInput<Name extends TaskName> = Parameters<Work<Name>>[1]
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<Work<Name>>>

export async function perform({ task: name, input }: Order, owner: Owner): Promise<unknown> {
  const work = (await TASKS[name as TaskName]()) as (task: Task, input: unknown) => unknown
  const task = new (await import('./task')).Task(owner)
  try {
    return await work(task, input)
  } finally {
    task.close()
  }
}

/** For where nobody is kept waiting. */
export const onThisThread: Runner = (order, owner, signal) => {
  signal.addEventListener('abort', () => owner.stop.raise())
  return perform(order, owner)
}
