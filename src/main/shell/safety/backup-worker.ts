import { workerData } from 'node:worker_threads'
import { shelve } from '@main/storage/backups/take'

shelve(...(workerData as Parameters<typeof shelve>))
