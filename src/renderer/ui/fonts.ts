/** Loads the two faces now. Canvas text drawn before they come would be kept in the wrong one. */
export const fontsLoaded = (): Promise<unknown> =>
  Promise.all(
    ["1em 'Inter Variable'", "1em 'Alegreya Variable'"].map((font) => document.fonts.load(font)),
  )
