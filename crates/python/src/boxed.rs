//! The boxed game, a turn at a time.

use kibitzer::SavedGame;
use kibitzer::labyrinth::bots::protocol;
use kibitzer::labyrinth::boxed::{self, Rules, Treasure, View};
use kibitzer::labyrinth::encoding;
use kibitzer::labyrinth::{Position, Positions, Turn};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::faults::{placed, refused, warn_of};
use crate::values::{Text, Whole, parsed};

pub fn rules(children: bool) -> Rules {
    if children {
        Rules::Children
    } else {
        Rules::Standard
    }
}

#[derive(Clone)]
#[pyclass(module = "kibitzer._native")]
pub struct Game {
    game: boxed::Game,
    /// How it came about, which is what a pickle or an adviser is given.
    saved: SavedGame,
}

impl Game {
    fn view_of(&self, seat: Whole) -> PyResult<View<'_>> {
        let seats = self.game.table().players().len();
        let absent = || refused(format_args!("the seats are 0 to {}", seats - 1));
        self.game.view_of(seat.size()).ok_or_else(absent)
    }

    fn play_turn(&mut self, turn: &Turn) -> PyResult<Option<char>> {
        let found = self.game.play(turn).map_err(refused)?;
        self.saved.moves.push(turn.to_string());
        Ok(found.map(Treasure::letter))
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(players: Whole, children: bool, seed: Whole) -> PyResult<Self> {
        let game = boxed::Game::new(players.size(), rules(children), seed.0).map_err(refused)?;
        let rules = if children { "/children" } else { "" };
        let saved = SavedGame::new(
            "labyrinth",
            format!("boxed/{}/{}{rules}", players.0, seed.0),
        );
        Ok(Self { game, saved })
    }

    #[staticmethod]
    fn parse(py: Python<'_>, text: Text) -> PyResult<Self> {
        let mut positions = Positions::new(text.bytes()).map_err(placed)?;
        let games = std::iter::from_fn(|| positions.next_game()).take(2);
        let games: Vec<_> = games.collect::<Result<_, _>>().map_err(placed)?;
        warn_of(py, positions.warnings())?;
        match <[_; 1]>::try_from(games) {
            Ok([(saved, Position::Boxed(game))]) => Ok(Self { game, saved }),
            _ => Err(refused("expected one position of the boxed game")),
        }
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn link(&self) -> String {
        self.saved.to_string()
    }

    fn text(&self) -> String {
        self.game.to_string()
    }

    fn picture(&self) -> String {
        self.game.view().picture().to_string()
    }

    fn to_move(&self) -> usize {
        self.game.table().to_move()
    }

    fn winner(&self) -> Option<usize> {
        self.game.table().winner()
    }

    fn view(&self, seat: Whole) -> PyResult<String> {
        Ok(protocol::turn(&self.view_of(seat)?))
    }

    fn play(&mut self, text: &str) -> PyResult<Option<char>> {
        self.play_turn(&parsed(text)?)
    }

    fn act(&mut self, action: Whole) -> PyResult<Option<char>> {
        self.play_turn(&encoding::turn(self.game.table(), action.size()).map_err(refused)?)
    }

    fn move_of(&self, action: Whole) -> PyResult<String> {
        Ok(format!(
            "{:#}",
            encoding::turn(self.game.table(), action.size()).map_err(refused)?
        ))
    }

    fn reward(&self, seat: Whole) -> PyResult<f64> {
        Ok(encoding::reward(&self.view_of(seat)?))
    }

    fn planes<'py>(&self, py: Python<'py>, seat: Whole) -> PyResult<Bound<'py, PyArray1<i8>>> {
        Ok(encoding::planes(&self.view_of(seat)?).into_pyarray(py))
    }

    fn mask<'py>(&self, py: Python<'py>, seat: Whole) -> PyResult<Bound<'py, PyArray1<i8>>> {
        Ok(encoding::mask(&self.view_of(seat)?).into_pyarray(py))
    }
}
