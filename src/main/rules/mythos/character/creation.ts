import { count, listed } from '@shared/words'
import { askNumber, askText, objection, pick, say, sayWhatIsLeft, title } from '../../core/ask'
import { askName } from '../../core/ask-name'
import { gearNames, lexiconOf } from '../../core/items/gear-text'
import { fitOut } from '../../core/items/outfit'
import { changeCount, RATION } from '../../core/items/supplies'
import { entriesOf, entryNamed } from '../../core/list-text'
import type { Procedure } from '../../core/procedure'
import { STARTING_RATIONS } from '../../core/starting-rations'
import { sheetSchema } from '../model/game'
import type { Table, Skill } from '../model/game'
import { nightlySanity, startingDollars, startingSanity } from '../model/house-rules'
import { tables } from '../model/tables'
import { modifierInWords } from '../rolls/offers'
import { HALF_STEP_COST } from './sanity'
import { advanced, newSkill } from './skills'

const CHOSEN_SKILLS = 3
const HIGHEST_AT_CREATION = 5
/** Enough to take the first Skill to +5, and those after it to +4. */
const USUAL_HALF_STEPS = { first: 14, later: 6 }

function* askSkills(table: Table, given: string[]): Procedure<Skill[]> {
  const unused = tables().skills.filter((name) => !given.includes(name))
  const typed = yield* askText({
    key: 'skills',
    label: 'Three more Skills',
    entries: unused,
    fallback: unused.slice(0, CHOSEN_SKILLS).join(', '),
  })
  const skills = given.map(newSkill)
  for (const name of entriesOf(typed)) if (!entryNamed(skills, name)) skills.push(newSkill(name))
  const added = skills.length - given.length
  if (added < CHOSEN_SKILLS)
    yield* sayWhatIsLeft(`${count(CHOSEN_SKILLS - added, 'Skill')} still to choose.`, 1)
  if (added > CHOSEN_SKILLS) {
    yield* objection(table, 'many-skills', `A new Investigator adds three Skills, not ${added}.`)
  }
  return skills
}

function* spendSanity(table: Table, skills: Skill[]): Procedure<Skill[]> {
  let left = Math.floor(table.houseRule(startingSanity) / HALF_STEP_COST)
  yield* say(`Starting Sanity buys ${count(left, 'half-step')}: 6 reach +4, and 14 reach +5.`)
  const raised: Skill[] = []
  for (const skill of skills) {
    const usual = raised.length === 0 ? USUAL_HALF_STEPS.first : USUAL_HALF_STEPS.later
    const halfSteps = yield* askNumber({
      key: `steps-${skill.name}`,
      label: skill.name,
      row: 'Half-steps',
      min: 0,
      max: 50,
      fallback: Math.max(0, Math.min(left, usual)),
    })
    left -= halfSteps
    raised.push(advanced(skill, halfSteps))
  }
  const lost =
    left > 0
      ? `${count(left, 'half-step')} left unspent will be lost.`
      : 'Every half-step is spent.'
  if (left >= 0) yield* sayWhatIsLeft(lost, left)
  else yield* objection(table, 'overspent', `That is ${count(-left, 'half-step')} too many.`)
  if (raised.some(({ value }) => value > HIGHEST_AT_CREATION)) {
    yield* objection(table, 'too-skilled', `No Skill starts above +${HIGHEST_AT_CREATION}.`)
  }
  return raised
}

export function* createInvestigator(table: Table): Procedure {
  const name = yield* askName()
  yield* title(`Create ${name}`)
  const { archetypes } = tables()
  const taken = table.characters('player').map(({ sheet }) => sheet.archetype)
  const archetype = yield* pick({
    key: 'archetype',
    label: 'Archetype',
    from: archetypes,
    option: (each) => ({
      value: each.name,
      label: each.name,
      hint: `A ${each.name} has ${listed(each.skills)}.`,
    }),
    fallback: archetypes.find(({ name }) => !taken.includes(name)) ?? archetypes[0],
  })
  const skills = yield* spendSanity(table, yield* askSkills(table, archetype.skills))
  const story = yield* askText({ key: 'story', label: 'Story', fallback: archetype.story })
  const carried = yield* askText({
    key: 'possessions',
    label: 'Possessions',
    entries: gearNames(table),
    fallback: archetype.possessions,
  })
  const sheet = sheetSchema.parse({
    archetype: archetype.name,
    skills,
    stories: [story],
    coins: { cents: table.houseRule(startingDollars) * 100 },
    sanity: table.houseRule(nightlySanity),
  })
  fitOut(lexiconOf(table), sheet, carried)
  changeCount(table, sheet, RATION, STARTING_RATIONS)
  const investigator = table.add({ name, role: 'player', icon: archetype.icon, sheet })
  const text = `${name}, a ${archetype.name}, joins the Investigators with ${listed(skills.map(modifierInWords))}.`
  table.log({ kind: 'character', audience: 'everyone', text, who: [investigator] })
}
