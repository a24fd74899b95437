# The GM's side of fifth edition. Players keep their own sheets, and monsters are imported.
# The numbers are from the System Reference Document 5.1, and the words are ours.

name: Fifth edition
blurb: 'The GM’s side: initiative, monsters with buttons, conditions and death saves.'
credit: Built on the System Reference Document 5.1, by Wizards of the Coast LLC (CC BY 4.0). The wording and the creatures here are Bothy’s own.
icon: dice-twenty-faces-twenty

words: { rating: CR }
ownSheets: true

gauges:
  hp:
    label: HP
    aliases: [Hit points]
    max: if(exhaustion >= 4, floor(value / 2), value)
  legendary: { label: Legendary uses, default: 0, group: Monster, npcOnly: true }

fields:
  ac: { label: AC, default: 10, min: 0, max: 99, aliases: [Armor class] }
  temp: { label: Temporary HP, min: 0, badge: true, aliases: [Temp HP, THP] }
  speed:
    default: 30
    min: 0
    counts: if(exhaustion >= 5 or has('Grappled', 'Restrained'), 0, exhaustion >= 2, floor(value / 2), value)
  exhaustion: { min: 0, max: 6, badge: true }
  str:
    {
      label: STR,
      aliases: [Strength],
      shows: $str ($(signed(strMod))),
      <<: &score { default: 10, min: 0, max: 99, group: Scores },
    }
  dex: { label: DEX, aliases: [Dexterity], shows: $dex ($(signed(dexMod))), <<: *score }
  con: { label: CON, aliases: [Constitution], shows: $con ($(signed(conMod))), <<: *score }
  int: { label: INT, aliases: [Intelligence], shows: $int ($(signed(intMod))), <<: *score }
  wis: { label: WIS, aliases: [Wisdom], shows: $wis ($(signed(wisMod))), <<: *score }
  cha: { label: CHA, aliases: [Charisma], shows: $cha ($(signed(chaMod))), <<: *score }
  saves: { kind: text, aliases: [Saving throws], hint: 'Such as “Dex +4, Con +9”.', group: Scores }
  skills: { kind: text, hint: 'Such as “Stealth +6”.', group: Scores }
  successes: { label: Death saves passed, min: 0, max: 3, badge: true }
  failures: { label: Death saves failed, min: 0, max: 3, badge: true }
  cr:
    label: CR
    aliases: [Challenge, Challenge rating]
    fractional: true
    min: 0
    max: 99
    group: Monster
    npcOnly: true
    shows: $(if(cr = 0.125, '1/8', cr = 0.25, '1/4', cr = 0.5, '1/2', cr))
  about: { kind: text, hint: 'Size, type and alignment.', group: Details }
  movement: { kind: text, group: Details }
  vulnerabilities: { kind: text, aliases: [Damage vulnerabilities], group: Details }
  resistances: { kind: text, aliases: [Damage resistances], group: Details }
  immunities: { kind: text, aliases: [Damage immunities], group: Details }
  conditionImmunities: { kind: text, group: Details }
  senses: { kind: text, group: Details }
  languages: { kind: text, group: Details }
  traits: { kind: abilities }
  actions:
    {
      kind: abilities,
      aliases: [Attacks],
      hint: 'One to a line, as printed, or as “longsword (+5, 1d8+3 slashing)”.',
    }
  bonusActions: { kind: abilities }
  reactions: { kind: abilities }
  legendaryActions: { kind: abilities, spends: legendary, npcOnly: true }
  hunger: { label: Days without food, min: 0 }
  restedAt: { default: -99, max: 999999999, hidden: true }

derived:
  strMod: { label: Strength modifier, value: floor((str - 10) / 2), hidden: true }
  dexMod: { label: Dexterity modifier, value: floor((dex - 10) / 2), hidden: true }
  conMod: { label: Constitution modifier, value: floor((con - 10) / 2), hidden: true }
  intMod: { label: Intelligence modifier, value: floor((int - 10) / 2), hidden: true }
  wisMod: { label: Wisdom modifier, value: floor((wis - 10) / 2), hidden: true }
  chaMod: { label: Charisma modifier, value: floor((cha - 10) / 2), hidden: true }
  passive: { value: "10 + bonusIn(skills, 'Perception', wisMod)" }
  seesInDark:
    value: lists(senses, 'darkvision') or lists(senses, 'blindsight') or lists(senses, 'truesight')
    hidden: true
  helpless:
    { value: "has('Paralyzed', 'Petrified', 'Stunned', 'Unconscious') or hp = 0", hidden: true }

rating: cr

down:
  dead: exhaustion >= 6 or (hp = 0 and (not pc or failures >= 3))
  dying: hp = 0 and successes < 3
  unconscious: hp = 0 or has('Unconscious')

conditions:
  Blinded: Attacks at disadvantage, and is attacked at advantage.
  Charmed: Cannot harm the charmer, who has advantage in dealing with them.
  Concentrating: Damage calls for a Constitution save.
  Deafened: Fails any check that needs hearing.
  Frightened: Attacks and checks at disadvantage while the cause is in sight, and will not go nearer.
  Grappled: Speed 0.
  Incapacitated: No actions or reactions.
  Invisible: Attacks at advantage, and is attacked at disadvantage.
  Paralyzed: Cannot act, and fails Strength and Dexterity saves. Attacked at advantage, and a hit from 5 feet is critical.
  Petrified: Stone. Cannot act, fails Strength and Dexterity saves, and resists all damage.
  Poisoned: Attacks and checks at disadvantage.
  Prone: Attacks at disadvantage. Attacked at advantage from 5 feet, and otherwise at disadvantage.
  Restrained: Speed 0. Attacks and Dexterity saves at disadvantage, and is attacked at advantage.
  Stunned: Cannot act, and fails Strength and Dexterity saves. Attacked at advantage.
  Unconscious: Cannot act, and fails Strength and Dexterity saves. Attacked at advantage, and a hit from 5 feet is critical.

immune: lists(conditionImmunities, condition) or lists(immunities, condition)

turns:
  order: initiative
  dice: d20
  add: dexMod
  shared: true
  seconds: 6
  move: speed
  skip: has('Incapacitated', 'Paralyzed', 'Petrified', 'Stunned')

attack:
  ask:
    advantage:
      kind: flag
      default: >-
        has('Invisible') or target.helpless or target.has('Blinded', 'Restrained')
        or (target.has('Prone') and tagged('melee')) or (inDark() and not target.seesInDark)
    disadvantage:
      kind: flag
      default: >-
        has('Blinded', 'Frightened', 'Poisoned', 'Prone', 'Restrained') or exhaustion >= 3
        or target.has('Invisible') or (target.has('Prone') and tagged('ranged') and not tagged('melee'))
        or (target.inDark() and not seesInDark)
    cover:
      kind: choice
      options: [None, Half, Three-quarters]
      default: if(coverOfTarget() = 'narrow', 'Three-quarters', coverOfTarget(), 'Half', 'None')
      tucked: true
  dice: &d20 $(if(advantage = disadvantage, 'd20', advantage, '2d20kh1', '2d20kl1'))
  add: bonus
  against: target.ac + if(cover = 'Half', 2, cover = 'Three-quarters', 5, 0)
  outcomes:
    - { label: Miss, tone: bad, when: roll = 1 or (roll < 20 and total < against) }
    - label: Critical hit
      tone: good
      damage: double dice
      when: roll = 20 or (tagged('melee') and (target.hp = 0 or target.has('Paralyzed', 'Unconscious')))
    - { label: Hit, tone: good }

harm:
  types:
    [
      acid,
      bludgeoning,
      cold,
      fire,
      force,
      lightning,
      necrotic,
      piercing,
      poison,
      psychic,
      radiant,
      slashing,
      thunder,
    ]
  save: save
  ask:
    magical:
      {
        label: From a magic weapon or a spell,
        kind: flag,
        default: "tagged('spell')",
        tucked: true,
      }
    metal: { kind: choice, options: [Steel, Silvered, Adamantine], default: Steel, tucked: true }
  taken: >-
    if(lists(immunities, type, if(magical, 'nonmagical', metal)), 0,
    floor(damage / if(lists(resistances, type, if(magical, 'nonmagical', metal)) or has('Petrified'), 2, 1))
    * if(lists(vulnerabilities, type, if(magical, '', 'magic')), 2, 1))
  do:
    - let: { through: 'max(0, damage - temp)', had: hp }
      set: { temp: temp - damage, hp: hp - through }
    - if: pc and hp = 0 and through > 0
      set:
        successes: 0
        failures: if(through - had >= maxHp, 3, had > 0, 0, critical, failures + 2, failures + 1)
    - if: has('Concentrating')
      then:
        - if: hp > 0
          run: save
          using: Constitution
          with: { dc: 'max(10, floor(damage / 2))' }
        - { if: hp = 0 or not passed, end: Concentrating }
  heal:
    - { if: amount > 0, set: { hp: hp + amount, successes: 0, failures: 0 } }

checks:
  check:
    using:
      <<: &modifiers
        Strength: strMod
        Dexterity: dexMod
        Constitution: conMod
        Intelligence: intMod
        Wisdom: wisMod
        Charisma: chaMod
      Acrobatics: dexMod
      Animal Handling: wisMod
      Arcana: intMod
      Athletics: strMod
      Deception: chaMod
      History: intMod
      Insight: wisMod
      Intimidation: chaMod
      Investigation: intMod
      Medicine: wisMod
      Nature: intMod
      Perception: wisMod
      Performance: chaMod
      Persuasion: chaMod
      Religion: intMod
      Sleight of Hand: dexMod
      Stealth: dexMod
      Survival: wisMod
    ask:
      dc: &dc { label: DC, default: 10, min: 0, max: 99 }
      advantage: { kind: flag }
      disadvantage: { kind: flag, default: "has('Poisoned', 'Frightened') or exhaustion >= 1" }
    dice: *d20
    add: bonusIn(skills, choice, stat)
    against: dc
    outcomes:
      - { label: Pass, tone: good, when: total >= dc }
      - { label: Fail, tone: bad }
    phrases:
      - DC $dc $any ($stat) check
      - DC $dc $any ($stat)
      - DC $dc $stat check
      - DC $dc $stat
      - $any ($stat) check
      - $stat check (DC $dc)
      - $stat check
  save:
    using: *modifiers
    evenIfDown: true
    ask:
      dc: *dc
      advantage: { kind: flag, tucked: true }
      disadvantage:
        kind: flag
        tucked: true
        default: exhaustion >= 3 or (choice = 'Dexterity' and has('Restrained'))
    dice: *d20
    add: bonusIn(saves, choice, stat)
    against: dc
    outcomes:
      - label: Pass
        tone: good
        when: total >= dc and not (helpless and lists('Strength, Dexterity', choice))
      - { label: Fail, tone: bad }
    phrases:
      - DC $dc $stat saving throw
      - DC $dc $stat or $any saving throw
      - '$stat saving throw: DC $dc'
      - $stat saving throw (DC $dc)
      - DC $dc $stat save
      - $stat saving throw
      - $stat save
  deathSave:
    icon: death-skull
    when: down = 'dying'
    evenIfDown: true
    dice: $(if(exhaustion >= 3, '2d20kl1', 'd20'))
    outcomes:
      - { label: Two failures, upTo: 1, tone: bad, do: [set: { failures: failures + 2 }] }
      - { label: Failure, upTo: 9, tone: bad, do: [set: { failures: failures + 1 }] }
      - { label: Success, upTo: 19, tone: good, do: [set: { successes: successes + 1 }] }
      - { label: Up with 1 HP, tone: good, do: [set: { hp: 1, successes: 0, failures: 0 }] }
    do:
      - { if: successes >= 3, set: { failures: 0 }, say: $name is stable. }

actions:
  temporary:
    label: Temporary HP
    icon: heart-shield
    evenIfDown: true
    ask:
      amount: { min: 0 }
    do:
      - set: { temp: 'max(temp, amount)' }
  stabilise:
    label: Is stabilised
    icon: sticking-plaster
    when: down = 'dying'
    evenIfDown: true
    do:
      - set: { successes: 3, failures: 0 }

rests:
  shortRest:
    takes: 1 hour
    ask:
      regained: { label: HP regained, default: 0, min: 0 }
    do:
      - { if: regained > 0, set: { hp: hp + regained, successes: 0, failures: 0 } }
  longRest:
    takes: 8 hours
    ask:
      fed: { kind: flag, default: hunger = 0 }
    do:
      # One night must not count twice, when the Road settles it too.
      - if: fed and abs(clock - restedAt) >= 16
        set: { exhaustion: exhaustion - 1, restedAt: clock }
      - set: { hp: maxHp, temp: 0, successes: 0, failures: 0 }

events:
  turnStarts:
    - { if: legendary < maxLegendary, set: { legendary: maxLegendary } }
    - { if: pc and down = 'dying', run: deathSave }
  forcedMarch:
    - { run: save, using: Constitution, with: { dc: 10 + hour } }
    - { if: not passed, set: { exhaustion: exhaustion + 1 } }
  night:
    - set: { hunger: 'if(fed, 0, hunger + 1)' }
    - if: hunger > max(1, 3 + conMod)
      set: { exhaustion: exhaustion + 1 }
    - { if: slept and down != 'dead', run: longRest, with: { fed: fed } }

travel:
  paces: { Normal: 24, Slow: 18, Fast: 30 }
  # Ruling: a road is never difficult ground.
  going: if(not road and lists('forest, mountains, marsh, tundra', terrain), 1 / 2, 1)
  year: 1490

coins:
  pp: { label: Platinum, worth: 1000, rare: true }
  gp: { label: Gold, worth: 100 }
  sp: { label: Silver, worth: 10 }
  cp: { label: Copper, worth: 1 }

items:
  fields:
    damage: { kind: dice }
    damageType: { kind: text }
    bonus: { label: Bonus to hit }
  list:
    ration: { weight: 2, price: 5 sp, icon: bread }
    torch:
      {
        weight: 1,
        price: 1 cp,
        icon: torch,
        notes: 'Burns for an hour. It lights 20 feet, and 20 more dimly.',
      }
    rope: { weight: 10, price: 1 gp, icon: rope-coil }
    backpack: { weight: 5, price: 2 gp, icon: backpack }
    bedroll: { weight: 7, price: 1 gp, icon: sleeping-bag }
    crowbar: { weight: 5, price: 2 gp, icon: crowbar }
    lantern: { weight: 2, price: 5 gp, icon: lantern-flame }
    tent: { weight: 20, price: 2 gp, icon: camping-tent }
    tinderbox: { weight: 1, price: 5 sp, icon: flint-spark }
    waterskin: { weight: 5, price: 2 sp, icon: waterskin }
    potion of healing: { weight: 0.5, price: 50 gp, icon: health-potion, notes: Restores 2d4+2 HP. }

layout:
  subtitle: $about
  card: [hp, ac, passive]
  statBlock:
    - [hp, legendary, ac, speed, passive, cr]
    - [str, dex, con]
    - [int, wis, cha]
    - [
        movement,
        saves,
        skills,
        vulnerabilities,
        resistances,
        immunities,
        conditionImmunities,
        senses,
        languages,
      ]
    - [actions, bonusActions, reactions, legendaryActions, traits]

reference:
  Exhaustion:
    - [Level, 'Effect, with those before']
    - [1, Checks at disadvantage]
    - [2, Half speed]
    - [3, Attacks and saves at disadvantage]
    - [4, Half maximum HP]
    - [5, Speed 0]
    - [6, Death]
  Fights: >-
    An attack hits on AC or more. A 20 always hits and doubles the damage dice, and a 1 always misses.
    Cover adds 2 or 5 to AC.

    Resistance halves damage, and vulnerability doubles it. Temporary HP go first, and do not add up.

    Damage calls for a Constitution save to keep concentrating, at DC 10 or half the damage if that is more.
  The road: >-
    Each hour of marching past the eighth is a Constitution save at DC 10 + those hours, or a level of exhaustion.

    Anyone can go 3 + their Constitution modifier days without food. Each further day is a level.

creatures:
  Goblin:
    {
      hp: 7,
      ac: 15,
      str: 8,
      dex: 14,
      wis: 8,
      cha: 8,
      cr: 0.25,
      skills: Stealth +6,
      about: Small humanoid,
      kind: Humanoid,
      icon: goblin-head,
      actions: 'scimitar (+4, 1d6+2 slashing, melee) or shortbow (+4, 1d6+2 piercing, ranged)',
    }
  Toll Thug:
    {
      hp: 16,
      ac: 12,
      str: 14,
      con: 12,
      cr: 0.25,
      about: Medium humanoid,
      kind: Humanoid,
      icon: bandit,
      actions: 'cudgel (+4, 1d6+2 bludgeoning, melee)',
    }
  Moor Hound:
    hp: 13
    ac: 13
    speed: 40
    str: 13
    dex: 14
    int: 3
    cr: 0.25
    about: Medium beast
    kind: Beast
    icon: wolf-head
    actions: 'Bite. Melee attack: +4 to hit, reach 5 ft. Hit: 6 (1d8 + 2) piercing damage, and a DC 11 Strength saving throw or be knocked prone.'
  Bog Bones:
    {
      hp: 12,
      ac: 12,
      dex: 12,
      cr: 0.25,
      vulnerabilities: bludgeoning,
      immunities: poison,
      conditionImmunities: poisoned,
      about: Medium undead,
      kind: Undead,
      icon: skeleton,
      actions: 'rusted spear (+3, 1d6+1 piercing, melee)',
    }
  Kiln Drake:
    hp: 30
    ac: 13
    str: 17
    con: 15
    int: 6
    cr: 2
    saves: Con +4
    immunities: fire
    about: Large dragon
    kind: Dragon
    icon: spiked-dragon-head
    cells: 2
    actions: |
      Multiattack. It makes two attacks: one with its bite and one with its tail.
      Bite. Melee attack: +5 to hit, reach 5 ft. Hit: 8 (1d10 + 3) piercing damage plus 2 (1d4) fire damage.
      Tail. Melee attack: +5 to hit, reach 10 ft. Hit: 6 (1d6 + 3) bludgeoning damage.
      Cinders (Recharge 5–6). Each creature in a 15-foot cone makes a DC 12 Dexterity saving throw, and takes 17 (5d6) fire damage, or half as much damage if it passes.
  Barrow King:
    hp: 82
    legendary: 2
    ac: 17
    str: 18
    con: 16
    wis: 14
    cha: 16
    cr: 5
    resistances: necrotic; bludgeoning, piercing and slashing from nonmagical attacks
    about: Medium undead
    kind: Undead
    icon: crowned-skull
    actions: |
      Multiattack. He makes two greatsword attacks.
      Greatsword. Melee attack: +7 to hit, reach 5 ft. Hit: 11 (2d6 + 4) slashing damage.
      Dread (1/Day). Each creature that can see him makes a DC 14 Wisdom saving throw or becomes frightened for 1 minute.
    legendaryActions: |
      Stride. He moves up to his speed.
      Hew (Costs 2 Actions). He makes one greatsword attack.

sample:
  name: Smoke over the Old Kiln
  party:
    Ilse:
      {
        hp: 28,
        ac: 18,
        actions: 'longsword (+5, 1d8+3 slashing, melee)',
        gear: '5 rations, 15 gp',
        icon: swordwoman,
      }
    Odo:
      {
        hp: 21,
        ac: 15,
        actions: 'rapier (+5, 1d8+3 piercing, melee)',
        gear: '5 rations, rope, 22 gp',
        icon: hood,
      }
    Maren:
      {
        hp: 24,
        ac: 16,
        actions: 'mace (+4, 1d6+2 bludgeoning, melee)',
        gear: '5 rations, potion of healing',
        icon: monk-face,
      }
    Tavish:
      {
        hp: 17,
        ac: 12,
        actions: 'bolt of fire (+5, 1d10 fire, ranged, spell)',
        gear: '5 rations, 3 torches',
        icon: wizard-face,
      }
  opening: [2 goblins, 1 moor hound]

examples:
  - name: A hit on AC exactly
    cast: &ambush
      Ilse: { hp: 20, ac: 15 }
      Goblin: { foe: true, actions: 'scimitar (+4, 1d6+2 slashing)' }
    play: Goblin attacks Ilse
    dice: [11, 4]
    expect: { Ilse: { hp: 14 } }
  - name: A natural 20 doubles the dice, and not the bonus
    cast: *ambush
    play: Goblin attacks Ilse
    dice: [20, 4+3]
    expect: { Ilse: { hp: 11 } }
  - name: With advantage, +4 hits AC 15 three times in four
    cast: *ambush
    play: Goblin attacks Ilse with advantage
    dice: [3+11, 4]
    odds: { Miss: 25 }
  - name: A save halves, and then resistance does
    cast:
      Ilse: { hp: 20, resistances: fire }
      Mage:
        {
          foe: true,
          actions: 'Blaze. Each creature makes a DC 15 Dexterity saving throw, taking 8d6 fire damage, or half as much damage.',
        }
    play: Mage uses Blaze on Ilse
    dice: [27, 15]
    expect: { Ilse: { hp: 14 } }
  - name: A long rest removes a level of exhaustion if fed
    cast: { Ilse: { exhaustion: 2 } }
    play: long rest
    expect: { Ilse: { exhaustion: 1 } }
  - name: And none if not
    cast: { Ilse: { exhaustion: 2 } }
    play: long rest
    answers: { fed: false }
    expect: { Ilse: { exhaustion: 2 } }
  - name: Temporary HP go first, and damage tests concentration
    cast: { Maren: { hp: 30, temp: 5, conditions: Concentrating } }
    play: Maren takes 22
    dice: [10]
    expect: { Maren: { hp: 13, temp: 0, "has('Concentrating')": false } }
  - name: Damage left over that reaches the maximum kills outright
    cast: { Tavish: { maxHp: 12, hp: 6 } }
    play: Tavish takes 18
    expect: { Tavish: { down: dead } }
  - name: A 1 on a death save is two failures, and damage while down is a third
    cast: { Tavish: { hp: 12 } }
    play: [Tavish takes 12, Tavish death save 1, Tavish takes 1]
    expect: { Tavish: { down: dead } }
