import type { z } from 'zod'
import type { ReplyOf, Requests } from '@shared/contract/request'
import type { Shell } from './shell'

type ShellHandlers<Of extends Requests> = {
  [Name in keyof Of]: (
    input: z.output<Of[Name]['schema']>,
  ) => ReplyOf<Of[Name]> | Promise<ReplyOf<Of[Name]>>
}

/** One subject's share of the shell. It is called once, when the app is ready. */
export type Service<Of extends Requests> = (shell: Shell) => ShellHandlers<Of>
