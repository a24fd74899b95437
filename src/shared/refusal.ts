/** Something that cannot be done as asked. Its message is written for the GM and shown as is. */
export class Refusal extends Error {
  override name = 'Refusal'
}

export function refuse(message: string): never {
  throw new Refusal(message)
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error)
