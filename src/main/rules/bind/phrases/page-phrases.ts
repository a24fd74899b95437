/** Checks and Damage as BIND's books print them. */
import { folded } from '@shared/words'
import type { HarmRules } from '../../core/harm'
import { anyOf, aside, suggesting, whoRolls } from '../../core/page-phrase'
import type { PagePhrase } from '../../core/page-phrase'
import { skillsInPlay } from '../checks/pairs'
import { damageAction } from '../health/damage-action'
import type { Bind, Table } from '../model/game'
import { DEFAULT_TN } from '../model/outcome'
import { ATTRIBUTES, SHORT_NAMES } from '../model/traits'
import { checkAction, NEW_TASK } from '../tasks/new-task'

const ATTRIBUTE = anyOf([...ATTRIBUTES, ...Object.values(SHORT_NAMES)])

const check: PagePhrase<Table> = {
  id: 'check',
  example: 'Dexterity + Larceny, TN 9',
  afresh: { [NEW_TASK]: ['yes'] },
  pattern: (table) =>
    String.raw`(?<attribute>${ATTRIBUTE})(?: ?[+&] ?| and )(?<skill>${anyOf(skillsInPlay(table))})(?:(?: roll| check)?${aside(String.raw`TN:? ?(?<tn>\d{1,2})`)})?`,
  *run(table, { attribute = '', skill = '', tn }, selected) {
    const answers = {
      attribute: ATTRIBUTES.find((each) =>
        [each, SHORT_NAMES[each]].map(folded).includes(folded(attribute)),
      ),
      skill: skillsInPlay(table).find((each) => folded(each) === folded(skill)),
      tn: Number(tn ?? DEFAULT_TN),
    }
    return yield* suggesting(answers, checkAction.run(table, yield* whoRolls(table, selected)))
  },
}

export const pagePhrases = [check]

export const harm: HarmRules<Bind> = {
  take: (table, victim, damage) =>
    suggesting({ damage: `${damage}` }, damageAction.run(table, victim)),
}
