# Plain knows no game's rules, so it serves any. Copy it to describe your own:
# docs/game-files.md says how, and `bothy check` says what is wrong.

name: Plain
blurb: 'Any game at once: names, hit points, turn order, conditions and any dice.'
credit: Plain is Bothy’s own. Copy it and change it as you please.
icon: rolling-dices

words: { party: party, gm: GM, unit: foot }
map: { grid: square, cell: 5 }

# Players add up their own rolls, so "=23" is believed on a d20.
ownSheets: true

gauges:
  hp: { label: HP, default: 10, aliases: [Hit points, Health] }

fields:
  initiative: { signed: true, aliases: [Init] }
  attacks: { kind: abilities, aliases: [Actions], hint: 'One to a line, such as “bite (1d6+1)”.' }

down:
  out: hp = 0

turns:
  order: initiative
  dice: d20
  add: initiative
  shared: true

conditions:
  Prone: On the ground.
  Held: Cannot move.
  Stunned: { text: Cannot act., lasts: 1 round }
  Poisoned: Sick with poison.
  Frightened: Wants to be elsewhere.
  Hidden: Unseen for now.

rests:
  fullRest:
    takes: 8 hours
    do:
      - set: { hp: maxHp }

coins:
  gp: { label: Gold, worth: 100 }
  sp: { label: Silver, worth: 10 }
  cp: { label: Copper, worth: 1 }

items:
  fields:
    damage: { kind: dice }
  list:
    ration: { price: 5 sp, icon: bread }
    torch: { price: 1 cp, icon: torch }
    rope: { price: 1 gp, icon: rope-coil }
    lantern: { price: 5 gp, icon: lantern-flame }
    tent: { price: 2 gp, icon: camping-tent }
    crowbar: { price: 2 gp, icon: crowbar }
    shovel: { price: 1 gp, icon: spade }
    bandages: { uses: 5, price: 5 sp, icon: sticking-plaster }
    knife: { damage: 1d4, price: 2 gp, icon: plain-dagger }
    sword: { damage: 1d8, price: 10 gp, icon: broadsword }
    bow: { damage: 1d6, price: 20 gp, icon: bow-arrow }

layout:
  card: [hp]

creatures:
  Thug: { hp: 6, attacks: cudgel (1d6), icon: bandit }
  Guard: { hp: 10, attacks: spear (1d8), icon: barbute }
  Cultist: { hp: 5, attacks: knife (1d4), icon: cultist }
  Wolf: { hp: 8, initiative: 2, attacks: bite (1d6+1), icon: wolf-head }
  Skeleton: { hp: 7, attacks: rusty blade (1d6), icon: skeleton }
  Ogre: { hp: 30, initiative: -1, attacks: tree trunk (2d6+2), icon: ogre }

sample:
  name: The Toll Bridge
  party:
    Ansa: { hp: 14, gear: 'sword, 5 rations, 12 gp', icon: swordwoman }
    Bram: { hp: 9, initiative: 1, gear: 'knife, rope, 5 rations, 4 gp', icon: hood }
    Corin: { hp: 11, initiative: 2, gear: 'bow, 2 torches, 5 rations', icon: bowman }
  opening: [2 thugs, 1 wolf]

examples:
  - name: A blow takes its damage off HP
    cast:
      Ansa: { gear: sword }
      Thug: { foe: true, hp: 6 }
    play: Ansa attacks Thug
    dice: [4]
    expect:
      Thug: { hp: 2, down: false }
