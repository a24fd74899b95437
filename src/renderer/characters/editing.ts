import { provide } from 'vue'
import { send } from '../api/bridge'
import { EDIT } from '../blocks/controls'

/** Lets the numbers in this component's blocks be edited where they stand. */
export function provideEditing(id: () => string): void {
  provide(EDIT, (field, value) => void send('character.set', { id: id(), field, value }))
}
