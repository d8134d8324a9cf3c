//! A game as a seed and its turns, which is enough to play it again exactly.

mod bookmarks;
mod code;

pub(crate) use bookmarks::Bookmarks;

use snakewire_engine::{Direction, Game, Rules};

/// A recorded game.
#[derive(Clone, PartialEq)]
pub struct Replay {
    rules: Rules,
    seed: u32,
    moves: u32,
    /// The heading before any turn.
    first_heading: Option<Direction>,
    /// Each new heading, after the number of moves made before it.
    turns: Vec<(u32, Direction)>,
}

impl Replay {
    /// The most moves that a replay may have.
    pub const MAX_MOVES: u32 = 1_000_000;
    /// The most characters that its code may have.
    pub const MAX_LENGTH: usize = 200_000;

    /// An empty recording of a game at its first position.
    pub fn of(game: &Game) -> Self {
        let (rules, seed) = (*game.rules(), game.seed());
        Self { rules, seed, moves: 0, first_heading: game.heading(), turns: Vec::new() }
    }

    /// Notes the move that `game` has just made, if any.
    pub fn record(&mut self, game: &Game) {
        let last = self.turns.last().map(|turn| turn.1).or(self.first_heading);
        // Past either limit no link can be made, so an endless game takes no more memory.
        let has_room = self.turns.len() <= Self::MAX_LENGTH && self.moves <= Self::MAX_MOVES;
        if let Some(heading) = game.heading().filter(|&way| Some(way) != last && has_room) {
            self.turns.push((game.moves() - 1, heading));
        }
        self.moves = game.moves();
    }

    /// The rules it was played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seed it was played with.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// How many moves it has.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The same game by `rules`, which must differ from its own only in the look.
    pub(crate) fn restyled(&self, rules: Rules) -> Self {
        Self { rules, ..self.clone() }
    }

    /// The moves at the start on which the snake only stood waiting.
    pub fn idle_moves(&self) -> u32 {
        let first_turn = self.turns.first().map_or(self.moves, |turn| turn.0);
        if self.first_heading.is_none() { first_turn } else { 0 }
    }

    /// The turn that follows `moves` moves.
    pub(crate) fn turn_after(&self, moves: u32) -> Option<Direction> {
        let index = self.turns.binary_search_by_key(&moves, |turn| turn.0).ok()?;
        Some(self.turns[index].1)
    }

    /// Plays `game`, which is somewhere in this replay, on until it has made `target` moves.
    pub(crate) fn play_on(&self, game: &mut Game, target: u32, mut after_move: impl FnMut(&Game)) {
        let done = self.turns.partition_point(|turn| turn.0 < game.moves());
        let mut turns = self.turns[done..].iter().peekable();
        while game.moves() < target.min(self.moves) && game.outcome().is_none() {
            if let Some(turn) = turns.next_if(|turn| turn.0 == game.moves()) {
                game.steer(turn.1);
            }
            game.step();
            after_move(game);
        }
    }
}
