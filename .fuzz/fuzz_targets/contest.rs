//! Any bytes as contest input: detection, the three tolerant readers and the strict one.

#![no_main]

use kibitzer::contest::{self, Error, Game, Options};
use kibitzer::labyrinth::{Board, Boards};
use kibitzer::wythoff::Positions;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for board in Boards::new(input).map_while(Result::ok) {
        assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
    }
    // Large tables are slow by design, and no reader's business.
    let is_small = |position: kibitzer::wythoff::Position| {
        position
            .discs()
            .iter()
            .all(|disc| disc.to_u64().is_some_and(|(x, y)| x.max(y) < 300))
    };
    if !Positions::new(input).map_while(Result::ok).all(is_small) {
        return;
    }
    let detected = solve(None, input);
    for &game in Game::ALL {
        let named = solve(Some(game), input);
        if detected.as_ref().is_some_and(|detected| detected.0 == game) {
            assert_eq!(named, detected);
        }
        let faults = contest::validate_variant(game, &Default::default(), input).unwrap();
        assert!(
            !faults.is_empty() || named.is_some(),
            "valid input is refused"
        );
        faults.iter().for_each(check);
    }
});

fn solve(game: Option<Game>, input: &[u8]) -> Option<(Game, Vec<u8>)> {
    let mut options = Options::default();
    options.game = game;
    let mut answer = Vec::new();
    match contest::solve(input, &mut answer, &options, |warning| check(&warning)) {
        Ok(game) => Some((game, answer)),
        Err(Error::Input(fault)) => {
            check(&fault);
            None
        }
        Err(other) => panic!("{other}"),
    }
}

fn check(fault: &kibitzer::text::Error) {
    let (line, marked) = fault.excerpt().unwrap_or(("", 0..0));
    assert!(fault.line() > 0 && fault.column() > 0 && line.get(marked).is_some());
    assert!(fault.cause().len() < 500 && !fault.cause().is_empty());
    assert!(!fault.cause().contains(char::is_control) && !line.contains(char::is_control));
}
