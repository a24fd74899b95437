import { printoutOf } from '@main/print/printables'
import type { PrintOrder } from '@shared/contract/paper'
import type { Printout } from '@shared/print/printouts'
import type { Task } from './task'

export const printout = (task: Task, order: PrintOrder): Promise<Printout> =>
  task.reading(({ dispatcher }) => printoutOf(dispatcher.draft(), order))
