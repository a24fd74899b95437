/** A tool turns a press into a gesture. */
import type { Scene } from '@shared/map/scene'
import type { Images } from '../../canvas/images'
import type { Gesture, Pointer } from '../../canvas/input/gesture'
import type { MapStore } from '../../stores/map-store'

/** What there is to look at. */
export interface MapContext {
  map: MapStore
  scene: Scene
}

/** What a tool works with. */
export interface ToolContext extends MapContext {
  images: Images
}

export type Tool = (context: ToolContext, pointer: Pointer) => Gesture | undefined
