/** What the main process has said to show. This window can ask it for nothing. */
import { ref, shallowReactive } from 'vue'
import { BLACK } from '@shared/display/view'
import type { PlayerBridge } from '@shared/display/view'
import { unpackChanges } from '@shared/display/wire'

export const view = shallowReactive({ ...BLACK })

/** Nothing is shown while this is so, since a half-painted map might lack its fog. */
export const hasFailed = ref(false)

export function blackOut(error: unknown): void {
  console.error(error)
  hasFailed.value = true
}

const { players } = window as unknown as { players: PlayerBridge }

players.listen((changes) => {
  Object.assign(view, unpackChanges(changes))
  hasFailed.value = false
})
