format: 1
name: ferry
title: The Ferry
description: A game with one of each thing that a game can hold.
storyline: You have come to the river.
real_people: false
lexicon: words.lisp
knowledge: river.krf
lore: lore
names: [Skarn]
synonyms:
  - [fare, toll]
kinds:
  boat: [wherry]
examples:
  user pays the fare: [here is your money]
facts:
  gold: 10
  cargo: []
  paid: false
  oars: {value: false, type: boolean}
  steps: {value: 0, min: 0, max: 9, scope: pair}
  flood: {value: false, scope: game, on_change: river_changed}
objectives:
  cross: {text: Cross the river., done: paid, hints: [Pay the fare.]}
world:
  - The mill is behind the bridge.
  - animals:
      Pike: {description: grey dog, age: 4}
npcs:
  ferrier:
    name: Oda
    description: She keeps the ferry.
    talks_to: [rower]
    gossip: true
    knows: [I have a red boat.]
    past: [A storm sank my boat.]
    fallback: Mind the rope.
    persona:
      age: 60
      occupation: a ferrywoman
      backstory: I was born in Skarn.
      relationships: {Finn: son}
      samples: [The river keeps no hours.]
      traits: {openness: 0.6}
      trust: 0.4
      style: {contractions: true, cues: false}
      lines: {goodbye: Safe crossing.}
    secrets:
      ford:
        condition: mentions('ford')
        when: paid
        say: There is a ford below the willows.
        refuse: Pay first.
    personality:
      rules:
        fish: {condition: mentions('eel'), say: Eels are bad luck., freedom: 1, type: overwrite, callback: eels}
    flow: flow.yaml
  rower:
    flow:
      goal: {oars: true}
      done: Now we can row.
      stuck: It is hopeless.
      actions:
        fetch: {preconditions: [paid], ask: "Will you fetch the oars?", condition: sim('user agrees'), effects: {oars: true}, on_success: fetched}
    personality:
      behavior_tree:
        type: sequence
        children:
          - {type: condition, condition: mentions('song')}
          - {type: action, say: I know no songs., mode: overwrite}
  teller:
    flow:
      opening: How shall the tale end?
      length: 1
      endings:
        home: {option: We get home., chosen: Listen well., goal: [steps >= 1], say: You are home.}
      scenes:
        bank:
          say: The bank is steep.
          choices:
            - {option: Climb it., add: {steps: 1}, say: You climb.}
            - {option: Find the stairs., add: {steps: 2}, say: You take the stairs.}
            - {option: Use the rope., add: {steps: 1}, say: The rope holds.}
