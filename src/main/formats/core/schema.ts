import type { z } from 'zod'

/** Where a file fails its schema, and how. */
export const faultIn = ({ issues: [issue] }: z.ZodError): string =>
  [issue?.path.join(', '), issue?.message].filter(Boolean).join(': ')
