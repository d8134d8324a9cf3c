//! Somebody's game, as a score to beat.

use std::rc::Rc;

use snakewire_engine::Game;

use crate::replay::Replay;

/// The same rules and the same foods as a recorded game.
#[derive(Clone, PartialEq)]
pub struct Challenge {
    /// The sender's game.
    pub replay: Rc<Replay>,
    /// What it scored. It comes from playing the replay, so a link cannot claim more.
    pub target: u32,
}

impl Challenge {
    /// The challenge to beat `replay`.
    pub fn new(replay: Rc<Replay>) -> Self {
        let mut game = Game::new(*replay.rules(), replay.seed());
        replay.play_on(&mut game, replay.moves(), |_| {});
        Self { target: game.score(), replay }
    }
}
