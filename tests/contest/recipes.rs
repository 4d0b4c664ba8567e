//! Making an input can be stopped, and one that is too long for its room is refused.

use std::io::{self, Write};

use kibitzer::Stop;
use kibitzer::contest::{self, Error, Game, JudgeFormat, Recipe, TestSet};

use crate::generated;

#[test]
fn no_kind_is_made_once_the_stop_is_due() {
    for &game in Game::ALL {
        let mut recipe = Recipe::new(game, 1);
        recipe.stop.request();
        assert_eq!(recipe, Recipe::new(game, 1));
        for kind in game.kinds() {
            recipe.kind = Some(kind.name.to_owned());
            let streamed = contest::generate(&recipe, io::sink());
            assert!(matches!(streamed, Err(Error::Stopped)), "{}", kind.name);
            assert!(matches!(recipe.in_memory(1 << 20), Err(Error::Stopped)));
        }
    }
}

#[test]
fn a_stop_ends_a_long_input_part_way() {
    struct Impatient(Stop);

    impl Write for Impatient {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.request();
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    for &game in Game::ALL {
        let mut recipe = Recipe::new(game, 1);
        recipe.count = Some(100_000_000);
        let made = contest::generate(&recipe, Impatient(recipe.stop.clone()));
        assert!(matches!(made, Err(Error::Stopped)), "{game}");
    }
}

#[test]
fn a_stop_reaches_the_table_behind_a_test_set() {
    let mut recipe = Recipe::new(Game::Wythoff, 1);
    recipe.variant.rule = Some("none+ride:1,1+leap:0,1".parse().unwrap());
    recipe.variant.max = Some(10_000);
    recipe.stop.request();
    let set = TestSet::plan(&recipe, JudgeFormat::Oj, None);
    assert!(matches!(set, Err(Error::Stopped)));
}

#[test]
fn an_input_in_memory_may_fill_its_room_and_no_more() {
    for &game in Game::ALL {
        let (mut recipe, text) = (Recipe::new(game, 1), generated(game, 1, None, Some(2_100)));
        recipe.count = Some(2_100);
        assert_eq!(recipe.in_memory(text.len()).unwrap(), text);
        assert!(matches!(
            recipe.in_memory(text.len() - 1),
            Err(Error::Output(_))
        ));
        // Making a gigabyte to find this out would take minutes.
        recipe.count = Some(100_000_000);
        assert!(matches!(recipe.in_memory(1 << 30), Err(Error::Output(_))));
    }
}
