import { z } from 'zod'
import { STOPPABLE_JOBS } from '../jobs'
import type { JobsView } from '../jobs'
import { id, takes } from './request'
import { campaignName } from './rulebook'
import type { RulesetInfo, RulesetListing } from './rulebook'

const PREFERENCES = {
  theme: z.enum(['system', 'dark', 'light']),
  /** Percent. */
  textSize: z.int().min(80).max(150),
  paper: z.enum(['A4', 'Letter']),
  rollsGmDice: z.boolean(),
}

export const preferencesSchema = z.object(PREFERENCES)

export type Preferences = z.output<typeof preferencesSchema>

interface RecentCampaign {
  path: string
  name: string
  ruleset: string
}

export interface OpenCampaign {
  id: string
  path: string
  /** Changes whenever a file is opened, even the same one again. */
  opening: number
  ruleset: RulesetInfo
}

/** The way forward from trouble with a file. */
export type Remedy = 'copy' | 'restore' | 'put back' | 'choose version' | 'rescue'

export interface Trouble {
  path: string
  message: string
  remedy: Remedy | null
}

/** What the app has open, apart from anything inside a campaign. */
export interface AppView {
  version: string
  campaign: OpenCampaign | null
  /** What is wrong with the open campaign's file, or with one that would not open. */
  trouble: Trouble | null
  recent: RecentCampaign[]
  rulesets: RulesetListing[]
  preferences: Preferences
}

export interface CheckedGame {
  path: string
  name: string
  /** That it is sound, or each line that is wrong and why. */
  verdict: string
  isSound: boolean
}

const path = z.string().min(1).max(4096)

export const appRequests = {
  'app.view': takes().gives<AppView>(),
  /** Kept in the Bothy folder of Documents, unless the GM wants to choose where. */
  'app.create': takes({
    name: campaignName,
    /** One of Bothy's, or else the path of a game file. */
    game: z.union([z.strictObject({ id }), z.strictObject({ path })]),
    choosesPlace: z.boolean(),
  }),
  /** Checks a game file. With no path, asks for one. */
  'app.checkGame': takes({ path: path.optional() }).gives<CheckedGame | null>(),
  /** Saves one of Bothy's game files, or with no id the open campaign's. Gives the file's name. */
  'app.saveGame': takes({ id: id.optional() }).gives<string | null>(),
  'app.sample': takes({ ruleset: id }),
  /** With no path, asks for one. */
  'app.open': takes({ path: path.optional() }),
  'app.close': takes(),
  /** With the pictures named by text that the window has had to keep to itself. */
  'app.flushed': takes({ flush: z.int(), pictures: z.array(id) }),
  'app.jobs': takes().gives<JobsView>(),
  'app.stopJob': takes({ kind: z.enum(STOPPABLE_JOBS) }),
  'app.forget': takes({ path }),
  'app.prefer': takes(preferencesSchema.partial().shape),
}
