//! What a session has to show for itself.

use snakewire_engine::{Console, Event, Frame, Game, Millis, is_due};

use super::Session;
use crate::memory::{ByteChange, changed_bytes};
use crate::options::Options;
use crate::replay::Replay;

impl Session {
    /// The oldest event not yet collected.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// When [`Self::handle_timeout`] next has work.
    pub fn poll_timeout(&self) -> Option<Millis> {
        let console = self.demo.as_ref().map_or(&self.console, |demo| &demo.console);
        match (console.poll_timeout(), self.encore_at) {
            (Some(beat), Some(encore)) if is_due(beat, encore) => Some(beat),
            (beat, encore) => encore.or(beat),
        }
    }

    /// Brings [`Self::frame`] up to date, and says whether it may have changed.
    pub fn refresh_frame(&mut self) -> bool {
        let console = self.demo.as_mut().map_or(&mut self.console, |demo| &mut demo.console);
        console.poll_frame(&mut self.frame) | std::mem::take(&mut self.redrawn)
    }

    /// The picture as of the last [`Self::refresh_frame`].
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The options in force.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The console, for its scene.
    pub fn console(&self) -> &Console {
        &self.console
    }

    /// The game in hand.
    pub fn game(&self) -> &Game {
        self.console.game()
    }

    /// The best score that a person has made by these rules.
    pub fn best(&self) -> u32 {
        self.best
    }

    /// Whether this game has beaten the best score that it began with.
    pub fn is_record(&self) -> bool {
        self.is_record
    }

    /// What [`Self::finished`] scored, if a person played all of it and so may boast of it.
    pub fn finished_score(&self) -> Option<u32> {
        self.finished_score
    }

    /// Whether a person is playing this game, or has just ended it.
    pub fn is_played(&self) -> bool {
        !self.unattended && self.autopilot.is_none() && self.options.replay.is_none()
    }

    /// The last finished game, if a seed and turns reproduce it.
    pub fn finished(&self) -> Option<&Replay> {
        self.finished.as_ref()
    }

    /// The bytes that the last move changed in the display's memory.
    pub fn changed_bytes(&self) -> Vec<ByteChange> {
        changed_bytes(self.options.rules.display(), &self.last_move[0], &self.last_move[1])
    }

    /// The latest lines that a serial monitor would show, oldest first.
    pub fn log(&self) -> impl Iterator<Item = &str> {
        self.log.iter().rev().map(String::as_str)
    }
}
