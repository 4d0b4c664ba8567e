//! Tidy input with edits: `solve`, which takes the fast readers, against `explain`, which never does.

#![no_main]

use kibitzer::contest::{self, Game, Options, Recipe};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, edits @ ..] = bytes else { return };
    let (game, kind, count) =
        [(Game::Labyrinth, "boxed", 4), (Game::Wythoff, "sparse", 40)][usize::from(choice & 1)];
    let mut recipe = Recipe::new(game, (choice >> 2).into());
    (recipe.kind, recipe.count) = (Some(kind.to_owned()), Some(count));
    let mut input = Vec::new();
    contest::generate(&recipe, &mut input).unwrap();
    if choice & 2 != 0 {
        input = String::from_utf8(input)
            .unwrap()
            .replace('\n', "\r\n")
            .into_bytes();
    }
    // Each edit is a place, whether to replace or insert, and a byte. Few keep the numbers small.
    for &[low, high, byte] in edits.as_chunks().0.iter().take(4) {
        let at = usize::from(u16::from_le_bytes([low, high]) >> 1) % input.len();
        input.splice(at..at + usize::from(low & 1), [byte]);
    }
    if input
        .split(|byte| !byte.is_ascii_digit())
        .any(|digits| digits.len() > 4)
    {
        return;
    }
    let options = Options::default();
    let (mut fast, mut general) = (Vec::new(), String::new());
    let solved = contest::solve(&input[..], &mut fast, &options, drop);
    let explained = contest::explain(&input[..], &options, drop, |case| {
        general += &case.reason.answer();
        Ok(())
    });
    let squeezed = |text: &[u8]| {
        text.iter()
            .copied()
            .filter(|byte| !byte.is_ascii_whitespace())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        solved
            .map(|_| squeezed(&fast))
            .map_err(|error| error.to_string()),
        explained
            .map(|_| squeezed(general.as_bytes()))
            .map_err(|error| error.to_string()),
    );
});
