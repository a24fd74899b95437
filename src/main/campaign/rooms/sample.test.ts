import { expect, test } from 'vitest'
import { party } from '@main/rules/core/table'
import { places } from '../road/records'
import { newCampaign, type } from '../testing/campaigns'
import { roomOf } from './locations'

const ROW_OF_THE_PANS = 18

function inTheGullet() {
  const campaign = newCampaign('bind', { sample: true })
  type(campaign, 'enter bell post')
  return {
    campaign,
    table: () => campaign.dispatcher.draft(),
    latest: () => campaign.request('log.latest', { limit: 1 })[0],
  }
}

test('a party that crowds into a passage stops short of its trap, and goes on as one', () => {
  const { campaign, table, latest } = inTheGullet()
  const keys = () => party(table()).map((who) => roomOf(table(), who)?.key)
  type(campaign, 'enter 2')
  const rows = party(table()).map(({ id }) => table().board!.cellOf(id)!.r)
  expect(Math.min(...rows)).toBeGreaterThan(ROW_OF_THE_PANS)

  type(campaign, 'enter 3')
  expect(latest().text).toBe('Marl comes upon something hidden: A string of pans, at shin height.')
  type(campaign, 'enter 3')
  expect(keys()).toEqual(['3', '3', '3', '3', '3'])
})

test('a secret place is revealed by name', () => {
  const { campaign, table, latest } = inTheGullet()
  const secrets = () =>
    table()
      .records.all(places)
      .filter(({ isSecret }) => isSecret)
  expect(secrets()).toMatchObject([{ name: 'The Gullet' }])
  type(campaign, 'reveal gullet')
  expect(secrets()).toEqual([])
  expect(latest()).toMatchObject({ text: 'They learn of the Gullet.', audience: 'everyone' })
})

test('the recap counts what was gained in the plural', () => {
  const { campaign } = inTheGullet()
  type(campaign, 'pib gets 2 torches')
  expect(JSON.stringify(campaign.request('log.recap', { audience: 'gm' }))).toContain(
    'Pib 2 torches',
  )
})
