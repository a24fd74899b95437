import { flattened } from './flatten'

export function addStyle(textContent: string): void {
  document.head.append(Object.assign(document.createElement('style'), { textContent }))
}

/** Waits until the pages look as they will print. */
export async function settle(): Promise<void> {
  const originals = [...document.images].filter(({ src }) => !src.startsWith('blob:'))
  for (const [src, images] of Map.groupBy(originals, (image) => image.src)) {
    const redrawn = { src: await flattened(src), loading: 'eager' }
    for (const image of images) Object.assign(image, redrawn)
  }
  await Promise.all([...document.images].map(loaded))
  // Fonts start to load only once layout finds a use for them.
  document.body.getBoundingClientRect()
  await document.fonts.ready
}

/** Not `decode`, which fails once many large pictures are held at the same time. */
const loaded = (image: HTMLImageElement): Promise<unknown> =>
  image.complete
    ? Promise.resolve()
    : new Promise((onload, onerror) => Object.assign(image, { onload, onerror }))
