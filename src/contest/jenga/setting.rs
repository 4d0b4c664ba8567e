//! Validates and generates Jenga input.

use super::{Jenga, extremes, kinds, package};
use crate::contest::checker::{Checker, Field, Line};
use crate::contest::package::Sources;
use crate::contest::problem::{Named, Pieces, Setting};
use crate::contest::{Error, Kind, Recipe, Variant};
use crate::jenga::{Block, Game, Move};
use crate::random::Random;

impl Setting for Jenga {
    fn validate(&self, _: &Variant, checker: &mut Checker) -> Option<()> {
        // After a move that cannot be read or made, the tower is unknown and only layout is checked.
        let mut game = Some(Game::default());
        for number in 1..=checker.count("moves")? {
            let line = checker.line(format_args!("move {number}"))?;
            let read = check_move(checker, &line);
            let standing = game.filter(Game::is_standing).zip(read);
            game = standing.and_then(|(mut game, (next, fields))| {
                let verdict = game.judge(next);
                if let Some(fault) =
                    (verdict.clone()).map_or_else(Some, |foul| foul.map(Into::into))
                {
                    let field = fields[usize::from(fault.is_about_placing())].clone();
                    checker.fault(&line, field, fault.to_string());
                }
                verdict.ok()?;
                game.force(next);
                Some(game)
            });
        }
        Some(())
    }

    fn kinds(&self) -> Vec<Kind> {
        kinds::ALL.iter().map(kinds::Family::kind).collect()
    }

    fn generate<'a>(
        &self,
        recipe: &Recipe,
        kind: Option<usize>,
        random: &'a mut Random,
    ) -> Result<Pieces<'a>, Error> {
        kinds::generate(kind, recipe.count, random)
    }

    fn extremes(&self, _: &Recipe, random: &mut Random) -> Result<Named, Error> {
        Ok(extremes::all(random))
    }

    fn sources(&self, _: &Variant) -> Result<Sources, Error> {
        Ok(package::sources())
    }
}

fn check_move(checker: &mut Checker, line: &Line) -> Option<(Move, Vec<Field>)> {
    let fields = checker.fields(line, 2, "the block to take and the place to put it")?;
    let [from, to] = [0, 1].map(|half| check_block(checker, line, fields[half].clone()));
    let (from, to) = from.zip(to)?;
    Some((Move { from, to }, fields))
}

fn check_block(checker: &mut Checker, line: &Line, field: Field) -> Option<Block> {
    let &[_, .., letter @ b'A'..=b'C'] = line.text[field.clone()].as_bytes() else {
        checker.fault(
            line,
            field,
            "a place must be a level and then A, B or C, such as 17A",
        );
        return None;
    };
    let level = checker.integer(line, field.start..field.end - 1, 1..=u64::MAX, "a level")?;
    Block::new(level, letter - b'A')
}
