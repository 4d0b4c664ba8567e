//! The boxed game, a turn at a time.

use kibitzer::labyrinth::bots::protocol;
use kibitzer::labyrinth::boxed::{self, Rules, Treasure, View};
use kibitzer::labyrinth::encoding;
use kibitzer::labyrinth::{Position, Positions, Turn};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::faults::{placed, refused};
use crate::values::{Text, Whole, parsed};

pub fn rules(children: bool) -> Rules {
    if children {
        Rules::Children
    } else {
        Rules::Standard
    }
}

#[pyclass(module = "kibitzer._native")]
pub struct Game(boxed::Game);

impl Game {
    fn view_of(&self, seat: Whole) -> PyResult<View<'_>> {
        let seats = self.0.table().players().len();
        let absent = || refused(format_args!("the seats are 0 to {}", seats - 1));
        self.0.view_of(seat.size()).ok_or_else(absent)
    }

    fn play_turn(&mut self, turn: &Turn) -> PyResult<Option<char>> {
        Ok(self.0.play(turn).map_err(refused)?.map(Treasure::letter))
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(players: Whole, children: bool, seed: Whole) -> PyResult<Self> {
        let game = boxed::Game::new(players.size(), rules(children), seed.0);
        game.map(Self).map_err(refused)
    }

    #[staticmethod]
    fn parse(text: Text) -> PyResult<Self> {
        let positions = Positions::new(text.bytes()).map_err(placed)?.take(2);
        let positions: Vec<_> = positions.collect::<Result<_, _>>().map_err(placed)?;
        match <[_; 1]>::try_from(positions) {
            Ok([Position::Boxed(game)]) => Ok(Self(game)),
            _ => Err(refused("expected one position of the boxed game")),
        }
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn picture(&self) -> String {
        self.0.view().picture().to_string()
    }

    fn to_move(&self) -> usize {
        self.0.table().to_move()
    }

    fn winner(&self) -> Option<usize> {
        self.0.table().winner()
    }

    fn view(&self, seat: Whole) -> PyResult<String> {
        Ok(protocol::turn(&self.view_of(seat)?))
    }

    fn play(&mut self, text: &str) -> PyResult<Option<char>> {
        self.play_turn(&parsed(text)?)
    }

    fn act(&mut self, action: Whole) -> PyResult<Option<char>> {
        self.play_turn(&encoding::turn(self.0.table(), action.size()).map_err(refused)?)
    }

    fn move_of(&self, action: Whole) -> PyResult<String> {
        Ok(format!(
            "{:#}",
            encoding::turn(self.0.table(), action.size()).map_err(refused)?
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
