# Cairn, second edition, by Yochai Gal. This file is shared under CC BY-SA 4.0, as Cairn's text is.
# The numbers are the game's, the words are ours, and "Ruling" marks where we have had to decide.

name: Cairn
blurb: No roll to hit, ten slots, and scars that make you stronger.
credit: Cairn, second edition, is by Yochai Gal (CC BY-SA 4.0). The wording and the creatures here are Bothy’s own.
icon: stone-stack

words: { gm: Warden, rating: HP }

gauges:
  hp:
    label: HP
    aliases: [Hit Protection]
    default: 4
    counts: if(burdened, 0, value)
  str: { label: STR, aliases: [Strength] }
  dex: { label: DEX, aliases: [Dexterity] }
  wil: { label: WIL, aliases: [Willpower] }

fields:
  armor:
    min: 0
    max: 99
    hint: Natural armor. Whatever they carry is added, up to 3 in all.
    counts: min(max(3, value), value + carried('armor'))
  fatigue: { min: 0, max: 99, badge: true }
  age: { min: 0 }
  detachment: { kind: flag, badge: true, npcOnly: true }
  dead: { kind: flag }
  attacks: { kind: abilities, hint: 'Such as “claws (d8+d8), breath (d6, blast)”.' }
  traits: { kind: abilities }

derived:
  # Ruling: coins fill a slot for each full hundred.
  slots:
    value: carried('weight') + fatigue + floor(coins / 100)
    shows: $slots/$capacity
  capacity: { value: 10 + carried('extraSlots') }
  burdened: { value: not foe and slots >= capacity, hidden: true }
  deprived: { value: "has('Deprived', 'Winded')", hidden: true }

# An attribute that a creature never had, as a skeleton has no WIL, is not one that it has lost.
down:
  dead: dead or (str = 0 and (maxStr > 0 or hp = 0))
  dying: has('Critically hurt')
  out: (dex = 0 and maxDex > 0) or (wil = 0 and maxWil > 0) or has('Stable')
  fled: has('Fled')

conditions:
  Deprived: No recovery of any kind, and a Fatigue for each day after the first.
  Winded: { text: Deprived until they have their breath back., lasts: 4 hours }
  Surprised: { text: Loses the first round., lasts: 1 round }
  Critically hurt:
    text: Down, and dead in an hour without aid.
    lasts: 1 hour
    then: [set: { dead: true }]
  Stable: Out of danger, but can do nothing until they have rested.
  Mortally wounded:
    text: Dead in an hour unless healed.
    lasts: 1 hour
    then: [set: { dead: true }]
  Doomed: The next failed save against critical damage kills.
  Fled: Has run from the fight.

turns:
  order: sides
  seconds: 10
  move: 40
  skip: has('Surprised')

attack:
  unarmed: d4
  highest: true
  felling: Critical Damage
  area: tagged('blast') or detachment
  ask:
    impaired:
      kind: flag
      default: >-
        (target.detachment and not detachment or coverOfTarget() or target.inDark())
        and not tagged('blast')
    enhanced:
      kind: flag
      default: detachment and not target.detachment
  damage: $(if(impaired = enhanced, weapon, impaired, 'd4', 'd12'))

harm:
  # Damage that names an attribute goes straight to it, as does any harm outside a fight.
  types: [STR, DEX, WIL]
  taken: if(type = '' and fighting and not tagged('ignores armor'), damage - armor, damage)
  save: save
  do:
    - if: type = 'DEX'
      set: { dex: dex - damage }
    - if: type = 'WIL'
      set: { wil: wil - damage }
    - if: type = 'STR' or (type = '' and not fighting)
      set: { str: str - damage }
    - if: type = '' and fighting
      let: { had: hp }
      set: { hp: 'max(0, hp - damage)', str: 'str - max(0, damage - hp)' }
      then:
        - if: damage > had and str > 0
          run: critical
        - if: pc and damage = had
          run: scar
          with: { lost: damage }
        - if: foe and had > 0 and hp = 0 and not down and side = 1
          remind: $name is alone and out of HP, and must save or flee.
          button: morale
    - if: dex = 0 and type = 'DEX'
      say: $name is paralysed.
    - if: wil = 0 and type = 'WIL'
      say: $name is delirious.
  heal:
    - if: deprived
      say: $name is deprived, and recovers nothing.
      else:
        - set: { hp: hp + amount }
    - if: has('Mortally wounded')
      end: Mortally wounded
      roll: 2d6
      set: { maxHp: total }

checks:
  save:
    using: [str, dex, wil]
    evenIfDown: true
    dice: d20
    against: stat
    outcomes:
      - { label: Pass, tone: good, when: roll = 1 or (roll < 20 and total <= against) }
      - { label: Fail, tone: bad }
    phrases: [$stat save, save $stat, save vs $stat]
  morale:
    for: foes
    do:
      - { run: save, using: WIL }
      - { if: not passed, add: Fled }
  retreat:
    when: fighting
    do:
      - { run: save, using: DEX }
      - { if: passed, add: Fled }
  reaction:
    for: gm
    dice: 2d6
    outcomes:
      - { label: Hostile, upTo: 2, tone: bad }
      - { label: Wary, upTo: 5, tone: warn }
      - { label: Curious, upTo: 8 }
      - { label: Kind, upTo: 11, tone: good }
      - { label: Helpful, tone: good }
    phrases: [reaction roll]
  fate:
    label: Die of Fate
    for: gm
    dice: d6
    outcomes:
      - { label: Against the party, upTo: 3, tone: bad }
      - { label: For the party, tone: good }
    phrases: [Die of Fate]
  dungeonEvent:
    for: gm
    dice: d6
    outcomes:
      - { label: Encounter, upTo: 1, tone: bad }
      - { label: Sign, upTo: 2, say: A trace of something near. }
      - { label: Change, upTo: 3, say: The place shifts or worsens. }
      - { label: Loss, upTo: 4, say: A light or a supply gives out. }
      - { label: Exhaustion, upTo: 5, say: 'They rest, or each adds a Fatigue.' }
      - { label: Quiet, tone: good }
  wildernessEvent:
    for: gm
    dice: d6
    outcomes:
      - { label: Encounter, upTo: 1, tone: bad }
      - { label: Sign, upTo: 2, say: A trace of something near. }
      - { label: Change, upTo: 3, say: The weather or the ground turns. }
      - { label: Loss, upTo: 4, say: Something is spent or left behind. }
      - { label: Exhaustion, upTo: 5, say: 'They lose time, or each adds a Fatigue.' }
      - { label: Discovery, tone: good }
  findTheWay:
    for: gm
    when: false
    ask:
      trail: { label: On a trail, kind: flag }
    dice: d6
    outcomes:
      - { label: Lost, upTo: 'if(trail, 2, 3)', tone: bad }
      - { label: On course, tone: good }

actions:
  create:
    label: Roll a character
    for: new
    ask:
      swap:
        kind: choice
        options: [None, STR and DEX, STR and WIL, DEX and WIL]
        default: None
    do:
      - { roll: 3d6, set: { maxStr: total } }
      - { roll: 3d6, set: { maxDex: total } }
      - { roll: 3d6, set: { maxWil: total } }
      - { if: swap = 'STR and DEX', set: { maxStr: maxDex, maxDex: maxStr } }
      - { if: swap = 'STR and WIL', set: { maxStr: maxWil, maxWil: maxStr } }
      - { if: swap = 'DEX and WIL', set: { maxDex: maxWil, maxWil: maxDex } }
      - { roll: 1d6, set: { maxHp: total } }
      - { roll: 2d20+10, set: { age: total } }
      - supply: { ration: 3, torch: 3 }
  cast:
    label: Cast a spell
    icon: spell-book
    when: not foe
    do:
      - run: tire
      - if: fighting or deprived
        remind: $name casts under strain, so you may ask for a WIL save.
        button: save
        using: WIL
  tire:
    label: Add a Fatigue
    icon: sleepy
    when: not foe
    evenIfDown: true
    do:
      - set: { fatigue: fatigue + 1 }
      - if: slots > capacity
        remind: $name has no slot for the Fatigue, and must drop an item.
  aid:
    label: Is given aid
    icon: sticking-plaster
    when: has('Critically hurt')
    evenIfDown: true
    do:
      - { end: Critically hurt, add: Stable }
  forage:
    icon: berry-bush
    when: not foe and not fighting
    takes: 8 hours
    ask:
      helpers: { default: 0, min: 0 }
    dice: d$(min(12, 4 + 2 * helpers))
    do:
      - supply: { ration: total }
  critical:
    label: Save against critical damage
    when: false
    evenIfDown: true
    do:
      - { run: save, using: STR }
      - if: passed and has('Doomed')
        end: Doomed
        run: bestHp
        with: { many: 3 }
      - if: not passed
        then:
          - if: pc and not has('Doomed')
            add: Critically hurt
            else:
              - set: { dead: true }
  scar:
    when: false
    evenIfDown: true
    ask:
      lost: { label: HP lost, min: 1 }
    add: lost
    outcomes:
      - { label: A mark, upTo: 1, do: [{ run: bestHp, with: { many: 1 } }] }
      - { label: Shaken, upTo: 2, do: [{ run: bestHp, with: { many: 1 } }] }
      - label: Winded
        upTo: 3
        do: [{ roll: 1d6, set: { maxHp: maxHp + total }, add: Winded }]
      - label: A broken bone
        upTo: 4
        do: [{ remind: Roll once $name’s bone has mended., button: bestHp, with: { many: 2 } }]
      - label: Infection
        upTo: 5
        do: [{ remind: Roll once $name is over it., button: bestHp, with: { many: 2 } }]
      - label: A head wound
        upTo: 6
        do:
          - { roll: 1d6, let: { which: total } }
          - { if: which <= 2, roll: 3d6, set: { maxStr: 'max(maxStr, total)' } }
          - { if: which = 3 or which = 4, roll: 3d6, set: { maxDex: 'max(maxDex, total)' } }
          - { if: which >= 5, roll: 3d6, set: { maxWil: 'max(maxWil, total)' } }
      - label: Lamed
        upTo: 7
        do: [{ remind: Roll once $name has healed., button: bestDex }]
      - label: Deaf
        upTo: 8
        do:
          - { run: save, using: WIL }
          - { if: passed, roll: 1d4, set: { maxWil: maxWil + total } }
      - label: A jolted mind
        upTo: 9
        do: [{ roll: 3d6, set: { maxWil: 'max(maxWil, total)' } }]
      - label: A limb lost
        upTo: 10
        do:
          - { run: save, using: WIL }
          - { if: passed, roll: 1d6, set: { maxWil: maxWil + total } }
      - { label: A mortal wound, upTo: 11, do: [add: Mortally wounded] }
      - { label: Doomed, do: [add: Doomed] }
  bestHp:
    label: Roll for full HP
    when: false
    evenIfDown: true
    ask:
      many: { label: Dice, min: 1, max: 3 }
    dice: $(many)d6
    do:
      - set: { maxHp: 'max(maxHp, total)' }
  bestDex:
    label: Roll for full DEX
    when: false
    evenIfDown: true
    dice: 3d6
    do:
      - set: { maxDex: 'max(maxDex, total)' }

rests:
  shortRest:
    takes: 10 minutes
    do:
      - if: deprived
        say: $name is deprived, and recovers nothing.
        else:
          - { if: not has('Critically hurt'), set: { hp: maxHp }, end: Stable }
  weekOfRest:
    label: Week of rest
    takes: 1 week
    do:
      - if: not deprived
        set: { hp: maxHp, str: maxStr, dex: maxDex, wil: maxWil }

events:
  fightStarts:
    - if: pc and round = 1 and not down
      run: save
      using: DEX
      then:
        - { if: not passed, add: Surprised }
  falls:
    - if: foe and fallen < side and (fallen = 1 or fallen = ceil(side / 2))
      remind: The foes have lost $fallen of $side, and must save or flee.
      button: morale
  fightEnds:
    - { if: not foe, end: Fled }
  march:
    - run: wildernessEvent
    - { if: night, run: wildernessEvent }
    - { if: not road, run: findTheWay, let: { lost: not passed } }
  night:
    - if: fed and slept
      end: Deprived
      set: { fatigue: 0 }
      then:
        - { set: { hp: maxHp }, end: Stable }
      else:
        - { if: not slept or has('Deprived'), run: tire }
        - add: Deprived
  week:
    - if: not deprived
      set: { str: maxStr, dex: maxDex, wil: maxWil }

# Ruling: a day's two watches of travel are the Road's morning and afternoon, at 12 miles each.
travel:
  paces: { Steady: 24 }
  fodder: carried('eats')
  going: >-
    if(lists('mountains, marsh', terrain), 1 / 3,
    not road or lists('forest, desert, hills', terrain), 1 / 2, 1)

items:
  weightLabel: Slots
  usualWeight: 1
  fields:
    damage: { kind: dice }
    blast: { kind: flag }
    armor: {}
    extraSlots: {}
    eats: { label: Rations a night }
  load: { carried: slots, limit: capacity, when: burdened, is: overloaded }
  list:
    shield: { armor: 1, price: 10, icon: round-shield }
    helmet: { armor: 1, price: 10, icon: barbute }
    gambeson: { armor: 1, price: 15, icon: leather-vest }
    brigandine: { armor: 1, weight: 2, price: 20, icon: leather-armor }
    chainmail: { armor: 2, weight: 2, price: 40, icon: chain-mail }
    plate: { armor: 3, weight: 2, price: 60, icon: breastplate }
    dagger: { damage: d6, price: 5, icon: plain-dagger }
    cudgel: { damage: d6, price: 5, icon: wood-club }
    sickle: { damage: d6, price: 5, icon: sickle }
    staff: { damage: d6, price: 5, icon: bo }
    spear: { damage: d8, price: 10, icon: barbed-spear }
    sword: { damage: d8, price: 10, icon: broadsword }
    mace: { damage: d8, price: 10, icon: flanged-mace }
    axe: { damage: d8, price: 10, icon: battle-axe }
    flail: { damage: d8, price: 10, icon: flail }
    halberd: { damage: d10, weight: 2, price: 20, icon: halberd }
    war hammer: { damage: d10, weight: 2, price: 20, icon: warhammer }
    long sword: { damage: d10, weight: 2, price: 20, icon: two-handed-sword }
    sling: { damage: d6, price: 5, icon: sling }
    bow: { damage: d6, weight: 2, price: 20, icon: bow-arrow }
    crossbow: { damage: d8, weight: 2, price: 30, icon: crossbow }
    ration: { uses: 3, price: 10, icon: bread, notes: Three meals. }
    torch: { uses: 3, price: 5, icon: torch, notes: It lights 40 feet. }
    lantern: { price: 10, icon: lantern-flame }
    oil can: { uses: 6, price: 10, icon: oil-can }
    bandages: { uses: 3, price: 30, icon: sticking-plaster }
    rope: { price: 5, icon: rope-coil }
    tent: { weight: 2, price: 20, icon: camping-tent }
    spellbook: { icon: spell-book }
    horse: { weight: 0, extraSlots: 4, eats: 1, price: 75, icon: horse-head }
    mule: { weight: 0, extraSlots: 6, eats: 1, price: 30, icon: donkey }

layout:
  card: [hp, str, dex, wil, armor, slots]
  statBlock: [[hp, str, dex, wil, armor], attacks, traits]

reference:
  Fights: >-
    The party goes first. In the first round each player character must pass a DEX save to act.

    Nobody rolls to hit. Damage is the weapon’s die less Armor: d4 if impaired or unarmed, d12 if enhanced.
    With two weapons or several attackers, the highest die counts. A blast rolls for each target.

    Damage comes off HP and then STR. Losing STR calls for a STR save, or critical damage.
    Landing on exactly 0 HP leaves a scar.
  Slots: >-
    Ten slots: one for most things, two if bulky, none if petty, and one for each Fatigue or hundred coins.
    With all ten full, HP counts as 0.

names:
  [
    Arlo,
    Bethan,
    Cadoc,
    Dilys,
    Eben,
    Fenna,
    Gethin,
    Hesper,
    Ivo,
    Jennet,
    Moss,
    Perrin,
    Sorrel,
    Tamsin,
    Wren,
  ]

creatures:
  Poacher:
    { hp: 3, str: 10, dex: 13, wil: 9, attacks: knife (d6) or bow (d6), kind: People, icon: bowman }
  Barrow Robber:
    { hp: 4, armor: 1, str: 11, dex: 11, wil: 8, attacks: pick (d8), kind: People, icon: bandit }
  Levy:
    {
      hp: 6,
      armor: 1,
      str: 12,
      dex: 9,
      wil: 9,
      attacks: spears (d8),
      detachment: true,
      kind: People,
      icon: barbute,
    }
  Goblin:
    {
      hp: 4,
      str: 8,
      dex: 12,
      wil: 8,
      attacks: dagger (d6) or sling (d6),
      kind: Wood folk,
      icon: goblin-head,
    }
  Wolf: { hp: 6, str: 12, dex: 14, wil: 8, attacks: bite (d8), kind: Beasts, icon: wolf-head }
  Thorn Hag:
    hp: 8
    str: 9
    dex: 13
    wil: 16
    attacks: nails (d6+d6)
    traits: 'Lullaby: Anyone who hears it must make a WIL save or take 1d4 WIL damage.'
    kind: Wood folk
    icon: witch-face
  Peat Wyrm:
    hp: 12
    armor: 2
    str: 16
    dex: 8
    wil: 12
    attacks: jaws (d10), marsh gas (d6, blast)
    kind: Beasts
    icon: sea-serpent
    cells: 2

sample:
  name: The Barrow in the Thorns
  party:
    Wren:
      {
        hp: 4,
        str: 11,
        dex: 14,
        wil: 9,
        gear: 'bow, dagger, gambeson, ration, torch, 12 gp',
        icon: bowman,
      }
    Cadoc:
      {
        hp: 6,
        str: 14,
        dex: 9,
        wil: 10,
        gear: 'axe, shield, brigandine, ration, rope, 5 gp',
        icon: viking-head,
      }
    Sorrel:
      {
        hp: 3,
        str: 8,
        dex: 11,
        wil: 15,
        gear: 'staff, spellbook, lantern, oil can, ration, bandages, 9 gp',
        icon: hood,
      }
  opening: [2 goblins]

examples:
  - name: Damage past HP comes off STR, and the save is at the new STR
    cast: &duel
      Wren: { hp: 4, armor: 1, str: 11 }
      Orc: { foe: true, attacks: axe (d8) }
    play: Orc attacks Wren
    dice: [7, 9]
    expect: { Wren: { hp: 0, str: 9, down: false } }
  - name: A failed save is critical damage
    cast: *duel
    play: Orc attacks Wren
    dice: [7, 10]
    expect: { Wren: { down: dying } }
  - name: Exactly 0 HP is a scar, with no save
    cast: *duel
    play: Orc attacks Wren
    dice: [5]
    expect: { Wren: { hp: 0, str: 11 } }
    says: Scar 4, a broken bone
  - name: Of several attackers, the highest die counts
    cast:
      Wren: { hp: 6 }
      Grik: &goblin { foe: true, attacks: dagger (d6) }
      Snag: *goblin
      Yip: *goblin
    play: Grik attacks Wren
    answers: { helpers: [Snag, Yip] }
    dice: [2, 5, 3]
    expect: { Wren: { hp: 1 } }
  - name: A spell that fills the tenth slot leaves no HP
    cast:
      Sorrel: { hp: 3, gear: 'spellbook, plate, bow, tent, rope, lantern' }
    play: Sorrel cast
    expect: { Sorrel: { slots: 10, hp: 0, armor: 3 } }
  - name: A skeleton with no WIL can fight, and some blows ignore Armor
    cast:
      Wren: { hp: 6, armor: 3 }
      Bones: { foe: true, wil: 0, attacks: 'cold hand (d6, ignores armor)' }
    play: Bones attacks Wren
    dice: [2]
    expect: { Wren: { hp: 4 }, Bones: { down: false } }
  - name: A detachment is attacked impaired
    cast:
      Wren: { gear: long sword }
      Levy: { foe: true, hp: 6, detachment: true }
    play: Wren attacks Levy
    dice: [4]
    expect: { Levy: { hp: 2 } }
  - name: Outside a fight, harm goes to STR
    cast: { Wren: { hp: 4, armor: 1, str: 11 } }
    play: Wren takes 3
    expect: { Wren: { hp: 4, str: 8 } }
  - name: Hunger deprives, and tires from the second day
    cast: { Wren: { maxHp: 4, hp: 1 } }
    play: [night, night, short rest]
    answers: { fed: false, slept: true }
    expect: { Wren: { deprived: true, fatigue: 1, hp: 1 } }
