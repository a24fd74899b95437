/** Awaited often during long work, to say how far on it is. It throws once the work is stopped. */
export type Checkpoint = (doing: string, share: number) => Promise<void> | undefined

export const noCheckpoint: Checkpoint = () => undefined
