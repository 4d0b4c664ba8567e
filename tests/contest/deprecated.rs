//! The outgrown names give what their successors do.
#![allow(deprecated)]

use std::ops::ControlFlow;

use kibitzer::Stop;
use kibitzer::contest::{self, Game, Variant};

#[test]
fn validate_and_shrink_take_the_statement_as_it_is() {
    let (game, variant) = (Game::Wythoff, Variant::default());
    let faults = contest::validate(game, &b"1\n1 2\n"[..]).unwrap();
    let expected = contest::validate_variant(game, &variant, &b"1\n1 2\n"[..]).unwrap();
    assert!(faults.len() == 1 && faults == expected);

    let fails = |input: &str| ControlFlow::Continue(input.contains('7'));
    let shrunk = contest::shrink(game, game.sample(), fails);
    let expected = contest::shrink_variant(game, &variant, game.sample(), &Stop::new(), fails);
    assert!(shrunk.len() < game.sample().len() && shrunk == expected);
}
