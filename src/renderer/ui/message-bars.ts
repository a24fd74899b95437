import { shallowReactive } from 'vue'

/** The message bars now mounted, the topmost last. */
export const messageBars = shallowReactive<symbol[]>([])
