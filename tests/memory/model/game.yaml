name: model
facts: {gold: 10, pot: {value: 0, scope: game}, board: {value: nothing, scope: game}}
npcs:
  guard:
    flow: &flow
      freedom: 1
      states:
        open:
          transitions:
            - {condition: said('chest'), add: {gold: 1}, happens: {text: The lid rose., event: opened}, say: Opened.}
            - {condition: event('opened'), add: {gold: 100}}
            - {condition: said('pay'), remove: {gold: 3}, add: {pot: 3}, say: Paid.}
            - {condition: "said('post ?t')", set: {board: "${t}"}, happens: "A crier shouted ${t}.", say: Posted.}
            - {condition: said('notice'), say: "It says ${board}."}
  may: {flow: *flow, gossip: true}
  smith: {flow: *flow, talks_to: [may]}
