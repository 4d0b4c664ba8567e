//! The lines of JSON that a match and a bot in another program exchange. docs/bots.md has the keys.
//!
//! The match's side is [`start`], [`turn`], [`read_move`] and [`end`]. A [`Responder`] is the
//! bot's side. Neither does any input or output.
//!
//! ```
//! use kibitzer::labyrinth::bots::protocol::{self, Responder};
//! use kibitzer::labyrinth::bots::Greedy;
//! use kibitzer::labyrinth::boxed::{Game, Rules};
//!
//! let mut game = Game::new(2, Rules::Standard, 7)?;
//! let mut bot = Responder::new(|seed| Box::new(Greedy::new(seed)));
//! assert_eq!(bot.answer(protocol::start(&game.view(), 1).as_bytes())?, None);
//! let reply = bot.answer(protocol::turn(&game.view()).as_bytes())?.expect("a turn gets a reply");
//! game.play(&protocol::read_move(game.table(), reply.as_bytes())?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod messages;
mod responder;

pub use messages::{MessageError, VERSION, end, read_move, start, start_timed, turn};
pub use responder::Responder;
