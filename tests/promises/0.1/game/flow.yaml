initial_state: waiting
on_return:
  - {condition: paid, say: Back again?}
transitions:
  - {condition: event('bell'), say: That is my bell.}
states:
  waiting:
    say: {id: fare, text: "The fare is three gold. Will you pay it?"}
    again: Will you pay?
    urgency: 0
    freedom: 1
    on_exit: cast_off
    transitions:
      - condition: sim('user pays the fare') and gold >= 3
        to: aboard
        set: {paid: true}
        remove: {gold: 3}
        events: [fare_paid]
        say: You have ${gold} gold left.
  aboard:
    was: [sailing]
    say: Welcome aboard.
    urgency: 0
    freedom: 1
    transitions:
      - {condition: "said('stow ?thing')", add: {cargo: "${thing}"}, say: Stowed.}
      - {condition: sim('user wants to land'), examples: [put me ashore], to: ashore, happens: The boat hit the jetty.}
  ashore: {final: true, say: Here we are.}
