import { defineStore } from 'pinia'
import { computed, nextTick, shallowRef } from 'vue'
import type { AppView, OpenCampaign } from '@shared/contract/app'
import { ask, bridge, onNotice } from '../api/bridge'

/** The open campaign, the recent ones and the preferences. */
export const useApp = defineStore('app', () => {
  const view = shallowRef<AppView>()

  async function show(next: AppView): Promise<void> {
    // The old screen goes first, so that what it sends as it goes cannot reach the new campaign.
    if (view.value?.campaign && view.value.campaign.opening !== next.campaign?.opening) {
      view.value = { ...next, campaign: null }
      await nextTick()
    }
    bridge.bind(next.campaign?.opening ?? null)
    view.value = next
  }
  onNotice('app', show)
  void ask('app.view').then((first) => (view.value ? undefined : show(first)))

  return {
    view,
    campaign: computed(() => view.value?.campaign ?? null),
    preferences: computed(() => view.value?.preferences),
  }
})

/** For components of the screen, which exists only while a campaign is open. */
export function useCampaign(): OpenCampaign {
  const { campaign } = useApp()
  if (!campaign) throw new Error('No campaign is open.')
  return campaign
}
