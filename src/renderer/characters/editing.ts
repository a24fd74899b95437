import { provide } from 'vue'
import { send } from '../api/bridge'
import { EDIT } from '../blocks/controls'

/** Lets the numbers in this component's blocks be edited where they stand. */
export function provideEditing(id: () => string): void {
  provide(EDIT, (field, edit) => {
    if (typeof edit !== 'object')
      return void send('character.set', { id: id(), field, value: edit })
    const call = { id: 'adjust', actor: id(), answers: { field, by: edit.by } }
    void send('action.run', { call, apply: true })
  })
}
