/** Something that cannot be done as asked. Its message is written for the GM and shown as is. */
export class Refusal extends Error {
  override name = 'Refusal'
}

export function refuse(message: string): never {
  throw new Refusal(message)
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error)

/** The message of a refusal, if the work met one. */
export function refusalOf(work: () => unknown): string | undefined {
  try {
    work()
    return undefined
  } catch (error) {
    if (error instanceof Refusal) return error.message
    throw error
  }
}
