import { workerData } from 'node:worker_threads'
import { verifyBackup } from '@main/storage/backups/take'

verifyBackup(workerData)
