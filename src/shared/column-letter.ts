const ALPHABET = 26

/** "A" for 0 and "AA" for 26, as a spreadsheet names its columns. */
export const columnLetter = (index: number): string =>
  (index < ALPHABET ? '' : columnLetter(Math.floor(index / ALPHABET) - 1)) +
  String.fromCharCode('A'.charCodeAt(0) + (index % ALPHABET))
