//! The boxed game, a turn at a time.

use std::sync::OnceLock;

use kibitzer::SavedGame;
use kibitzer::labyrinth::bots::protocol;
use kibitzer::labyrinth::boxed::{self, Move, Rules, Treasure, View};
use kibitzer::labyrinth::encoding;
use kibitzer::labyrinth::{Direction, Position, Positions, Square, Turn};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::arena::built_in;
use crate::faults::{placed, refused, warn_of};
use crate::values::{Text, Whole, parsed};

pub fn rules(children: bool) -> Rules {
    if children {
        Rules::Children
    } else {
        Rules::Standard
    }
}

/// A move's text is made once, since making strings would take ten times as long as finding moves.
fn texts<'py>(py: Python<'py>, moves: &[Move]) -> PyResult<Bound<'py, PyList>> {
    static TEXTS: [OnceLock<Py<PyString>>; 49 * 16 * 49] = [const { OnceLock::new() }; _];
    let index = |square: Square| usize::from((square.row - 1) * 7 + square.column - 1);
    let text = |each: &Move| {
        let add_side = |number, side| number * 2 + usize::from(each.card.is_open(side));
        let insertion = Direction::ALL
            .into_iter()
            .fold(index(each.insert), add_side);
        TEXTS[insertion * 49 + index(each.end)]
            .get_or_init(|| PyString::new(py, &each.to_string()).unbind())
    };
    PyList::new(py, moves.iter().map(text))
}

#[derive(Clone)]
#[pyclass(module = "kibitzer._native")]
pub struct Game {
    pub game: boxed::Game,
    /// How it came about. Without this, that is worked out from its history when it is wanted.
    saved: Option<SavedGame>,
}

impl Game {
    pub fn of(game: boxed::Game, saved: impl Into<Option<SavedGame>>) -> Self {
        let saved = saved.into();
        Self { game, saved }
    }

    pub fn saved(&self) -> SavedGame {
        self.saved.clone().unwrap_or_else(|| self.game.saved())
    }

    pub fn view_of(&self, seat: Whole) -> PyResult<View<'_>> {
        let seats = self.game.table().players().len();
        let absent = || refused(format_args!("the seats are 0 to {}", seats - 1));
        self.game.view_of(seat.size()).ok_or_else(absent)
    }

    fn play_turn(&mut self, turn: &Turn) -> PyResult<Option<char>> {
        let found = self.game.play(turn).map_err(refused)?;
        if let Some(saved) = &mut self.saved {
            saved.moves.push(turn.to_string());
        }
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
        Ok(Self::of(game, saved))
    }

    #[staticmethod]
    fn parse(py: Python<'_>, text: Text) -> PyResult<Self> {
        let mut positions = Positions::new(text.bytes()).map_err(placed)?;
        let games = std::iter::from_fn(|| positions.next_game()).take(2);
        let games: Vec<_> = games.collect::<Result<_, _>>().map_err(placed)?;
        warn_of(py, positions.warnings())?;
        match <[_; 1]>::try_from(games) {
            Ok([(saved, Position::Boxed(game))]) => Ok(Self::of(game, saved)),
            _ => Err(refused("expected one position of the boxed game")),
        }
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn link(&self) -> String {
        self.saved().to_string()
    }

    fn text(&self) -> String {
        self.game.to_string()
    }

    fn picture(&self, seat: Whole) -> PyResult<String> {
        Ok(self.view_of(seat)?.picture().to_string())
    }

    /// The game with nothing in it but what a seat may see.
    fn seen_by(&self, seat: Whole) -> PyResult<Self> {
        Ok(Self::of(self.view_of(seat)?.game_with_history(), None))
    }

    fn sample(&self, seat: Whole, seed: Whole) -> PyResult<Self> {
        Ok(Self::of(self.view_of(seat)?.sample(seed.0), None))
    }

    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        texts(py, &self.game.view().moves())
    }

    fn goal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        texts(py, &self.game.view().goal_moves())
    }

    /// What a built-in bot plays, without the search for a reason that advice makes.
    fn bot_move(&self, py: Python<'_>, name: &str, seed: Whole) -> PyResult<String> {
        let mut bot = built_in(name, seed.0)?;
        let turn = py.detach(|| bot.turn(&self.game.view()));
        Ok(format!(
            "{:#}",
            turn.ok_or_else(|| refused("there is no move to make"))?
        ))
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

    fn action_of(&self, text: &str) -> PyResult<usize> {
        encoding::action(self.game.table(), &parsed(text)?).map_err(refused)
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
