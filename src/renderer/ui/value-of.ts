/** What is in the box or list that an event came from. */
export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value
