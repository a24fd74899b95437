import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { DeskView, OpenCampaign } from '@shared/contract/desk'
import { ask, onNotice } from '../api/bridge'

/** The open campaign, the recent ones and the preferences. */
export const useDesk = defineStore('desk', () => {
  const view = shallowRef<DeskView>()
  onNotice('desk', (next) => (view.value = next))
  void ask('desk.view').then((first) => (view.value ??= first))

  return {
    view,
    campaign: computed(() => view.value?.campaign ?? null),
    preferences: computed(() => view.value?.preferences),
  }
})

/** For components of the screen, which exists only while a campaign is open. */
export function useCampaign(): OpenCampaign {
  const { campaign } = useDesk()
  if (!campaign) throw new Error('No campaign is open.')
  return campaign
}
