/** Pictures in the GM's window, which cuts each into tiles the first time that it is shown. */
import { onScopeDispose, reactive, toValue, watch } from 'vue'
import type { MaybeRefOrGetter } from 'vue'
import type { Input } from '@shared/contract'
import { topLevel } from '@shared/map/pictures'
import type { Picture } from '@shared/map/pictures'
import { pictureAddress } from '@shared/markdown/references'
import { messageOf, Refusal } from '@shared/refusal'
import { ask } from '../api/bridge'
import { complain } from '../api/messages'
import { useCampaign } from '../stores/app-store'
import type { CutterMessage } from './cutter.worker'
import { Images, tileAddress } from './images'

const TILES_A_BATCH = 24

/** How much of each picture being cut is done, from 0 to 1, by hash. */
export const cutting = reactive(new Map<string, number>())

/** By opening and hash, since another campaign may hold the same picture uncut. */
const jobs = new Map<string, Promise<void>>()

function cutInWorker({ hash, width, height }: Picture): Promise<void> {
  const worker = new Worker(new URL('./cutter.worker.ts', import.meta.url), { type: 'module' })
  const tiles: Input<'picture.keepTiles'>['tiles'] = []
  cutting.set(hash, 0)
  return new Promise<void>((resolve, reject) => {
    const fail = (): void =>
      reject(new Refusal('The picture cannot be shown: it is damaged, or memory has run out.'))
    worker.onerror = fail
    worker.onmessage = ({ data: news }: MessageEvent<CutterMessage>) => {
      if ('failed' in news) return fail()
      cutting.set(hash, news.done)
      const isLast = news.tile.level === topLevel({ width, height })
      if (tiles.push(news.tile) < TILES_A_BATCH && !isLast) return
      ask('picture.keepTiles', { hash, tiles: tiles.splice(0) }).then(
        () => isLast && resolve(),
        reject,
      )
    }
    worker.postMessage({ hash, width, height })
  }).finally(() => {
    worker.terminate()
    cutting.delete(hash)
  })
}

/** Resolves once the campaign holds the picture's tiles. */
export function cutTiles(picture: Picture): Promise<void> {
  const key = `${useCampaign().opening}/${picture.hash}`
  const job =
    jobs.get(key) ??
    ask('picture.isCut', { hash: picture.hash }).then((isCut) =>
      isCut ? undefined : cutInWorker(picture),
    )
  jobs.set(key, job)
  job.catch(() => jobs.delete(key))
  return job
}

/** The images for a map that shows this picture, if any. They are freed with the component. */
export function useImages(picture: MaybeRefOrGetter<Picture | null | undefined>): Images {
  const ready = new Set<string>()
  const images = new Images({
    tile: (hash, tile) => (ready.has(hash) ? tileAddress(hash, tile) : undefined),
    portrait: pictureAddress,
  })
  async function prepare(): Promise<void> {
    const shown = toValue(picture)
    if (!shown) return
    await cutTiles(shown)
    ready.add(shown.hash)
    images.arrivals.value++
  }
  watch(
    () => toValue(picture)?.hash,
    () => prepare().catch((error: unknown) => complain(messageOf(error))),
    { immediate: true },
  )
  onScopeDispose(() => images.close())
  return images
}
