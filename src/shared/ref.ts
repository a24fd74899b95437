/** Names one record of a campaign. */
export interface Ref {
  kind: string
  id: string
}

export const ref = (kind: string, id: string): Ref => ({ kind, id })

export const sameRef = (one: Ref, other: Ref): boolean =>
  one.kind === other.kind && one.id === other.id

export const isRef = (value: unknown): value is Ref =>
  typeof value === 'object' && value !== null && 'kind' in value && 'id' in value
