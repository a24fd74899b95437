import { expect, onTestFinished, test, vi } from 'vitest'
import { newCampaign } from '../testing/campaigns'
import { Watches } from './watches'

test('a slow view is looked at once, after a run of steps has ended', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const campaign = newCampaign('bind')
  const watches = new Watches(campaign.dispatcher)
  const seen = { prompt: [], patient: [] }
  const nameOn = (table) => campaign.dispatch('campaign.name', {}, table)
  watches.add('prompt', (table) => seen.prompt.push(nameOn(table)))
  watches.addSlow('patient', function* (table) {
    seen.patient.push(nameOn(table))
  })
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

test('a slow view gives way between its slices, and a step meanwhile starts it afresh', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const campaign = newCampaign('bind')
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now)
  onTestFinished(() => clock.mockRestore())
  const seen = []
  new Watches(campaign.dispatcher).addSlow('name', function* (table) {
    const name = campaign.dispatch('campaign.name', {}, table)
    for (const part of [1, 2, 3]) {
      seen.push(`${name} ${part}`)
      now += 100
      yield
    }
  })
  vi.advanceTimersToNextTimer()
  expect(seen).toEqual(['Test 1'])

  campaign.request('campaign.rename', { name: 'One' })
  vi.runAllTimers()
  expect(seen).toEqual(['Test 1', 'One 1', 'One 2', 'One 3'])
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
