/** Reads inputs on a thread of its own, which can be stopped at any moment. */
import { parentPort, workerData } from 'node:worker_threads'
import type { Progress } from '@shared/imports'
import type { InputPart } from './content'
import { readInputs } from './read-inputs'

export type ReaderMessage = { progress: Progress } | { inputParts: InputPart[] }

const post = (message: ReaderMessage): void => parentPort?.postMessage(message)

void readInputs(workerData, (progress) => post({ progress })).then((inputParts) =>
  post({ inputParts }),
)
