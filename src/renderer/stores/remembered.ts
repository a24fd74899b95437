import { ref, watch } from 'vue'
import type { Ref } from 'vue'
import { useCampaign } from './app-store'

/** A piece of screen state, such as the open tab, that is as it was when the campaign reopens. */
export function remembered<Value>(name: string, fallback: Value): Ref<Value> {
  const key = `${useCampaign().id}/${name}`
  const state = ref(JSON.parse(localStorage.getItem(key) ?? 'null') ?? fallback) as Ref<Value>
  watch(state, (value) => localStorage.setItem(key, JSON.stringify(value)), { deep: true })
  return state
}
