/** Whatever has just been made is ready to be named, once a box for its name is on screen. */
import { ref } from 'vue'

/** The id of the record that is waiting for its name. */
export const toBeNamed = ref<string>()

/** Takes the id that a command replied with, and hands it on. */
export function nameNext(id: string | undefined): string | undefined {
  return (toBeNamed.value = id)
}

/** `box` is what an autosaved box is kept under: its owner, a slash, and the field. */
export const namesIt = (box: string, id: string | undefined): boolean =>
  id !== undefined && /\/(name|title)$/.test(box) && box.includes(id)

/** The stand-in that a thing was made with, which typing should replace and not add to. */
export const isStockName = (name: string): boolean => /^Untitled( \d+)?$/.test(name)
