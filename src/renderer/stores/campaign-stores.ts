import type { Pinia, Store } from 'pinia'

/** Every store but `app` holds the state of one campaign, and is dropped when that closes. */
export function campaignStores(pinia: Pinia): { drop(): void } {
  const stores = new Set<Store>()
  pinia.use(({ store }) => void (store.$id === 'app' || stores.add(store)))
  return {
    drop() {
      for (const store of stores) {
        store.$dispose()
        Reflect.deleteProperty(pinia.state.value, store.$id)
      }
      stores.clear()
    },
  }
}
