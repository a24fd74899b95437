/** Those that the GM can stop. */
export const STOPPABLE_JOBS = ['import', 'export', 'log', 'picture', 'upgrade'] as const

export type JobKind = (typeof STOPPABLE_JOBS)[number] | 'printout' | 'forecast' | 'copy' | 'backup'

export interface Progress {
  doing: string
  /** From 0 to 1. It stays 0 if the job cannot tell. */
  share: number
}

export type JobsView = { kind: JobKind; progress?: Progress }[]
