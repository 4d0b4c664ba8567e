//! Validates and generates Labyrinth input.

use super::{END, Labyrinth, MOST_GAMES, draw, kinds, package, text_of};
use crate::contest::checker::{Checker, Line};
use crate::contest::error::go_on;
use crate::contest::kind::case_count;
use crate::contest::package::Sources;
use crate::contest::problem::{Named, Pieces, Setting};
use crate::contest::{Error, Kind, Recipe, Variant};
use crate::labyrinth::format::Band;
use crate::labyrinth::{Board, Card};
use crate::random::Random;

impl Setting for Labyrinth {
    fn validate(&self, variant: &Variant, checker: &mut Checker) -> Option<()> {
        const HEADER: &str = "a game's four numbers or `0 0 0 0`";
        let side = variant.side();
        let mut line = checker.line(HEADER)?;
        loop {
            let fields = checker.fields(&line, 4, HEADER)?;
            if fields.iter().all(|field| &line.text[field.clone()] == "0") {
                return Some(());
            }
            for field in fields {
                checker.integer(&line, field, 1..=side.into(), "a row or column");
            }
            for row in 0..=side {
                let mut pending = Some(checker.line("a blank line")?);
                if let Some(blank) = pending.take_if(|line| line.text.trim().is_empty()) {
                    checker.fields(&blank, 0, "a blank line");
                } else if let Some(line) = &pending {
                    checker.fault(line, line.whole(), "a blank line must come before this one");
                }
                for band in Band::ALL {
                    let line = pending.take().or_else(|| checker.line("a line of cards"))?;
                    let cards = if row < side { side.into() } else { 1 };
                    check_band(checker, &line, band, cards)?;
                }
            }
            line = checker.line(HEADER)?;
            // The statement leaves open whether a blank line follows the spare.
            if line.text.is_empty() {
                line = checker.line(HEADER)?;
            }
        }
    }

    fn kinds(&self) -> Vec<Kind> {
        Vec::from(kinds::ALL.map(|kind| Kind::valid(kind.name, kind.about)))
    }

    fn generate<'a>(
        &self,
        recipe: &Recipe,
        kind: Option<usize>,
        random: &'a mut Random,
    ) -> Result<Pieces<'a>, Error> {
        let games = kinds::games(
            recipe.variant.side(),
            kind,
            case_count(recipe.count)?,
            random,
        );
        Ok(Box::new(
            games.map(|board| board.to_string()).chain([END.to_owned()]),
        ))
    }

    fn extremes(&self, recipe: &Recipe, random: &mut Random) -> Result<Named, Error> {
        let side = recipe.variant.side();
        let mut mix = |count| -> Result<_, Error> {
            let games = kinds::games(side, None, count, random);
            games
                .map(|board| go_on(&recipe.stop).map(|()| board))
                .collect()
        };
        let inputs = [
            ("one-game", mix(1)?),
            ("bare-and-open", draw::bare_and_open(side)),
            ("many-games", mix(MOST_GAMES)?),
        ];
        let write = |(name, boards): (&str, Vec<Board>)| (name.to_owned(), text_of(&boards));
        Ok(inputs.map(write).into())
    }

    fn sources(&self, variant: &Variant) -> Result<Sources, Error> {
        Ok(package::sources(variant.side()))
    }
}

/// Gives up on a blank line, after which every line would be out of step.
fn check_band(checker: &mut Checker, line: &Line, band: Band, cards: usize) -> Option<()> {
    let what = if cards == 1 {
        "one line of the spare card"
    } else {
        &format!("one line of {cards} cards")
    };
    for field in checker.fields(line, cards, what).unwrap_or_default() {
        let card = band.read(line.text[field.clone()].as_bytes(), Card::BLANK);
        if card.is_none() {
            checker.fault(line, field, band.rule());
        }
    }
    (!line.text.is_empty()).then_some(())
}
