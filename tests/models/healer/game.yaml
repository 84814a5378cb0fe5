name: healer
title: The Fever at Ashford
lore: lore
facts:
  has_cure: false
  gold: 0
objectives:
  water: {text: Fetch water for the sick., done: has_cure}
  herb: {text: Dig for moonwort under the chapel.}
world:
  - Tobin is the miller.
npcs:
  healer:
    name: Marta
    description: A weary village healer.
    persona:
      age: 61
      occupation: healer
      backstory: I learned my trade from my mother. I gather moonwort under the chapel.
      samples: ["Sit, before you fall."]
      traits: {agreeableness: 0.9}
      style: {cues: false}
    secrets:
      herb:
        condition: mentions('ingredient')
        when: trust > 0.8
        say: The moonwort grows under the chapel.
        refuse: That is my business.
    flow:
      initial_state: asking
      freedom: 1
      urgency: 0
      states:
        asking:
          template: Ask the player to fetch water
          say: The sick are thirsty. Will you fetch three buckets of water?
          transitions:
            - to: done
              condition: said('the water is here') or believes('Anna is a baker')
              set: {has_cure: true}
              add: {gold: 5}
              events: cure_given
              say: Here is the cure.
        done:
          say: Go well.
          final: true
