import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { remembered } from '../stores/remembered'

/** The campaign's handouts, and the one that is open. */
export const useHandouts = defineStore('handouts', () => {
  const all = useView('handouts.view')
  const openId = remembered<string | null>('handout', null)

  const open = (id?: string): void => void (openId.value = id ?? openId.value)

  /** The one just made, which is waiting for its title. */
  const newId = ref<string>()

  return {
    newId,
    all,
    current: computed(() => all.value?.find(({ id }) => id === openId.value) ?? all.value?.[0]),
    open,
    create: async () => open((newId.value = await send('handout.create', {}))),
    copy: (id: string) => send('handout.copy', { id }).then(open),
  }
})
