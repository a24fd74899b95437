import { z } from 'zod'
import { recordRef } from './records'
import { takes } from './request'

export interface BackupView {
  /** Names it in a request to restore it. */
  key: string
  /** The campaign's file. */
  path: string
  name: string
  takenAt: number
  reason: string
  gameDate: string
  party: string[]
}

export const safetyShellRequests = {
  /** Of every campaign, newest first. */
  'backups.list': takes().gives<{ folder: string; backups: BackupView[] }>(),
  'backups.take': takes(),
  /** Replies with the name under which the present file was kept, if there was one. */
  'backups.restore': takes({ key: z.string().max(4096) }).gives<string | null>(),
  'unreadable.restore': takes(recordRef),
  /** Opens a copy of the campaign as it was just after that step. */
  'safety.openCopy': takes({ step: z.int().min(0) }),
  /** The ways out of the app view's `trouble`. */
  'trouble.workOnCopy': takes(),
  'trouble.putBack': takes(),
  'trouble.chooseVersion': takes({ keeps: z.enum(['ours', 'theirs']) }),
  'trouble.dismiss': takes(),
}
