/** What a new character carries, in games that do not say. */
export const STARTING_RATIONS = 5
