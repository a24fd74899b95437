import type { WebContents } from 'electron'

const WIDTH = 640
const QUALITY = 80

/** After a change: once it is painted, once its pictures have come, and once a roll has faded. */
const DELAYS_MS = [250, 1500, 32_000]

/** Copies the player window's own pixels, so that the GM sees just what the players do. */
export class Thumbnail {
  private timers: NodeJS.Timeout[] = []

  constructor(
    private readonly page: WebContents,
    private readonly send: (dataUrl: string) => void,
  ) {}

  refresh(): void {
    this.stop()
    this.timers = DELAYS_MS.map((delay) => setTimeout(() => void this.capture(), delay))
  }

  stop(): void {
    this.timers.forEach(clearTimeout)
  }

  private async capture(): Promise<void> {
    // A window that is closing, or has yet to paint, has nothing to copy.
    const image = await this.page.capturePage().catch(() => undefined)
    if (!image || image.isEmpty()) return
    const small = image.resize({ width: WIDTH, quality: 'good' })
    this.send(`data:image/jpeg;base64,${small.toJPEG(QUALITY).toString('base64')}`)
  }
}
