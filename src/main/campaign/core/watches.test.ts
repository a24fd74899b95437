import { expect, onTestFinished, test, vi } from 'vitest'
import { newCampaign } from '../testing/campaigns'
import { Watches } from './watches'

test('a view that can wait is looked at once, after a run of steps has ended', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const campaign = newCampaign('bind')
  const watches = new Watches(campaign.dispatcher)
  const seen = { prompt: [], patient: [] }
  for (const [key, names] of Object.entries(seen)) {
    const look = (table) => names.push(campaign.dispatch('campaign.name', {}, table))
    watches.add(key, look, { canWait: key === 'patient' })
  }
  expect(seen).toEqual({ prompt: ['Test'], patient: [] })
  vi.runAllTimers()

  for (const name of ['One', 'Two']) {
    campaign.request('campaign.rename', { name })
    vi.advanceTimersByTime(10)
  }
  expect(seen).toEqual({ prompt: ['Test', 'One', 'Two'], patient: ['Test'] })
  vi.runAllTimers()
  expect(seen.patient).toEqual(['Test', 'Two'])
})

test('no view is looked at while another thread writes, even if that stores nothing', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const campaign = newCampaign('bind')
  const { dispatcher } = campaign
  const seen = []
  new Watches(dispatcher).add('name', (table) =>
    seen.push(campaign.dispatch('campaign.name', {}, table)),
  )
  campaign.request('campaign.rename', { name: 'One' })
  dispatcher.store.isLent = true
  vi.advanceTimersByTime(1000)
  expect(seen).toEqual(['Test'])
  dispatcher.store.takeBack()
  vi.runAllTimers()
  expect(seen).toEqual(['Test', 'One'])
})
