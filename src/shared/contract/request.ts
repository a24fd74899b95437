import { z } from 'zod'

/** One thing that a window may ask: the schema of its input, and the type of its reply. */
export interface Request<Schema extends z.ZodType = z.ZodType, Reply = unknown> {
  schema: Schema
  /** Never set: it only carries the type. */
  reply?: Reply
}

export type Requests = Record<string, Request>

type Taking<Shape extends z.ZodRawShape> = z.ZodObject<Shape, z.core.$strict>

/** `takes({ id })` replies with nothing; `takes({ id }).gives<View>()` with a view. */
export function takes<Shape extends z.ZodRawShape = Record<never, never>>(
  shape = {} as Shape,
): Request<Taking<Shape>, void> & { gives<Reply>(): Request<Taking<Shape>, Reply> } {
  const schema = z.strictObject(shape)
  return { schema, gives: () => ({ schema }) }
}

export type ReplyOf<R extends Request> = R extends Request<z.ZodType, infer Reply> ? Reply : never

export const id = z.string().min(1).max(200)

const cell = z.strictObject({ q: z.number(), r: z.number() })

export const fieldValue = z.union([z.number(), z.string().max(100_000), z.boolean()])

/** Characters who are acted on together. */
export const group = z.array(id).max(1000)

export const actionCall = z.strictObject({
  id,
  actor: id.optional(),
  group: group.optional(),
  lookingAt: id.optional(),
  onMap: z.strictObject({ cell: cell.optional(), template: id.optional() }).optional(),
  answers: z.record(z.string(), z.union([fieldValue, z.array(z.string()), cell])).optional(),
})
