# The rulebook of the Lottery, from a line in Daniel Lepage's post to B Nomic.
# Each article is written as a Change would add it (ledger/manual/vocabulary.md).

attribute:
  price: {title: Ticket price, of: game}
  house: {title: House's share in percent, of: game, max: 100}
  sold: {title: Tickets sold, of: game}
  cut: {title: House's cut, of: game, equals: sold * price * house / 100, hidden: yes}
  prize: {title: Prize, of: game, equals: sold * price - cut}
  ticket: {title: Winning ticket, of: game, default: nothing}
  tickets: {title: Tickets, one: Ticket}
  size: {title: Number of tickets, of: sale}

template:
  sale:
    text: One purchase of tickets. Its owner is the buyer.
    most: unlimited
    hidden: yes

move:
  buy-tickets:
    title: Buy Tickets
    text: Buy tickets for the open draw.
    joins: yes
    keys:
      price: {is: number, as: offer, usual: price, text: the most that you will pay for a ticket}
      tickets: {is: number, as: order, min: 1, default: 1, text: how many tickets to buy}
    requires:
      - that: running
        code: no-draw
        otherwise: No draw is open. Wait for the Shelley to open one.
      - that: price <= offer
        code: price-too-high
        otherwise: Draw {contest} asks {price} a ticket. To buy, raise "price".
    cost: {shillings: order * price}
    effects:
      - {make: sale, for: player, with: {size: order}}
      - let: {first: sold + 1}
      - gain: {sold: order, tickets: order}
      - if: order == 1
        then:
          - tell: bought ticket {sold} in the Lottery
            event: tickets-sold
            facts: {draw: contest, first: first, last: sold}
        else:
          - tell: bought tickets {first} to {sold} in the Lottery
            event: tickets-sold
            facts: {draw: contest, first: first, last: sold}

  open-draw:
    title: Open a Draw
    text: Put tickets on sale.
    by: shelley
    keys:
      price: {is: number, as: charge, min: 1, usual: 10, text: the shillings that a ticket costs}
      house:
        {is: number, as: share, max: 100, default: 0, usual: 10, text: "the house's share, in percent"}
      ndays:
        is: number
        as: wait
        min: 1
        optional: yes
        usual: 3
        text: the Ndays until the winner is drawn
    requires:
      - that: not running
        code: draw-running
        otherwise: Draw {contest} is still open. End it with "draw-winner" or "abandon-draw".
    effects:
      - {begin: ticket sales, ndays: wait}
      - set: {price: charge, house: share}
      - tell: opened draw {contest} of the Lottery, with a ticket price of {price}
        event: draw-opened
        facts: {draw: contest, price: price, house: house, due: due}

  draw-winner:
    title: Draw the Winner
    text: Let a die pick the winner now.
    by: shelley
    requires:
      - that: running
        code: no-draw
        otherwise: No draw is open. Open one first.
    effects:
      - close: ticket sales

  abandon-draw:
    title: Abandon the Draw
    text: End the draw, and refund every ticket.
    by: shelley
    keys:
      reason: {is: text, text: "why, for everyone to read"}
    requires:
      - that: running
        code: no-draw
        otherwise: No draw is open. Open one first.
    effects:
      - tell: abandoned draw {contest} of the Lottery, saying "{reason}"
        event: draw-abandoned
        facts: {draw: contest, reason: reason}
      - each: buyer
        in: players
        do:
          - gain: {buyer.shillings: buyer.tickets * price}
      - end: abandoned

rule:
  game:
    title: The Lottery
    text: >-
      Buy a ticket with your shillings. One die picks one ticket, and its holder takes the prize.
      Daniel Lepage sketched this game for B Nomic.
    contest: draw
    quiet: yes
    rulings:
      - number: 1
        text: Tickets are numbered from 1 as they are sold, and the die's value is the winning number.
      - number: 2
        text: A draw with no ticket has no winner. An abandoned one returns what each paid.
  house:
    title: The house
    text: The house's cut is rounded down, and leaves the game. The Shelley gets none of it.

phase:
  ticket-sales:
    title: Ticket sales
    closing:
      - pick: purchase
        in: sales
        weight: purchase.size
        as: number
        do:
          - set: {ticket: number}
          - tell: won the Lottery with ticket {ticket} of {sold}
            who: purchase.owner
            event: draw-won
            facts: {draw: contest, ticket: ticket, sold: sold, prize: prize}
          - {end: won, winner: purchase.owner}
        else:
          - tell: closed draw {contest} with no ticket sold
            event: draw-lapsed
            facts: {draw: contest}
          - end: lapsed

ending:
  won:
    title: Won
    effects:
      - gain: {shillings: prize}
  lapsed: {title: Lapsed}
  abandoned: {title: Abandoned}
