//! Who sits where in each game of a match.
//!
//! A bot does better after a weak neighbour than after a strong one, so to rotate the seats is not
//! enough. Each deal is played in every order. The rotations of one circle come together, so that
//! a deal which is cut short still shares out the seats evenly:
//!
//! ```text
//! 012 120 201   021 210 102
//! ```

/// In how many orders this many entrants can sit.
pub(in crate::labyrinth::bots) fn orders(entrants: usize) -> usize {
    (1..=entrants).fold(1, usize::saturating_mul)
}

/// The entrant in each seat of a match's `game`.
pub(super) fn entrants(seats: usize, game: usize) -> Vec<usize> {
    let mut circle = game % orders(seats) / seats;
    let (mut seated, mut standing) = (vec![0], Vec::from_iter(1..seats));
    for choices in (1..seats).rev() {
        seated.push(standing.remove(circle % choices));
        circle /= choices;
    }
    seated.rotate_left(game % seats);
    seated
}
