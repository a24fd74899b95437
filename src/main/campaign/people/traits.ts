import { z } from 'zod'
import common from '@resources/people/traits.json'
import type { Ruleset } from '@main/rules/core/ruleset'

const OF_SETTINGS = import.meta.glob<unknown>('/resources/*/traits.json', {
  eager: true,
  import: 'default',
})

/** `resources/<ruleset>/traits.json` if there is one, and those that suit any setting. */
export function traitsOf({ id }: Ruleset): string[] {
  const [, own = []] =
    Object.entries(OF_SETTINGS).find(([path]) => path.endsWith(`/${id}/traits.json`)) ?? []
  return [...z.array(z.string()).parse(own), ...common]
}
