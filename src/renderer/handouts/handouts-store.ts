import { defineStore } from 'pinia'
import { computed } from 'vue'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { remembered } from '../stores/remembered'
import { nameNext } from '../ui/naming'

/** The campaign's handouts, and the one that is open. */
export const useHandouts = defineStore('handouts', () => {
  const all = useView('handouts.view')
  const openId = remembered<string | null>('handout', null)

  const open = (id?: string): void => void (openId.value = id ?? openId.value)

  return {
    all,
    current: computed(() => all.value?.find(({ id }) => id === openId.value) ?? all.value?.[0]),
    open,
    create: () => send('handout.create', {}).then(nameNext).then(open),
    copy: (id: string) => send('handout.copy', { id }).then(nameNext).then(open),
  }
})
