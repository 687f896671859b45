player: igor_bot
move: sell
part: left arm
price: 17
say: No questions, no refunds.
