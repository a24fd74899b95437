/** Awaited often during long work, to say how far on it is. It throws once the work is stopped. */
export type Pace = (doing: string, share: number) => Promise<void> | undefined

export const unpaced: Pace = () => undefined
