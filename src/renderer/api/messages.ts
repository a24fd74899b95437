import { shallowRef } from 'vue'

export interface Message {
  text: string
  isComplaint: boolean
}

const SHOWN_MS = 4000

/** The one message on screen. A complaint stays until it is dismissed or replaced. */
export const message = shallowRef<Message | null>(null)

export function complain(text: string): void {
  message.value = { text, isComplaint: true }
}

export function inform(text: string): void {
  const shown = (message.value = { text, isComplaint: false })
  setTimeout(() => message.value === shown && dismiss(), SHOWN_MS)
}

export function dismiss(): void {
  message.value = null
}
