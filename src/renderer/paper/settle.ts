import { flattenPicture } from './flatten'

export function addStyle(textContent: string): void {
  document.head.append(Object.assign(document.createElement('style'), { textContent }))
}

/** Waits until the pages look as they will print. */
export async function settle(): Promise<void> {
  for (const image of document.querySelectorAll<HTMLImageElement>('img:not([src^="blob:"])')) {
    await flattenPicture(image)
  }
  await Promise.all([...document.images].map((image) => image.decode()))
  // Fonts start to load only once layout finds a use for them.
  document.body.getBoundingClientRect()
  await document.fonts.ready
}
