//! The practice board, which the panel treats as any other board that has no boot loader.

use snakewire_link::Wiring;

use super::{Effect, PortKind, Setup};

impl Setup {
    /// Whether the board that is connected is a practice board.
    pub(crate) fn is_practising(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.greeting.port.kind == PortKind::Simulated)
    }

    /// Gives the desk a new practice board. The panel closes, so that the game shows beside it.
    pub(super) fn practise(&mut self) {
        self.disconnect();
        let wiring = self.build.map(|build| Wiring::of_tutorial(build.edition));
        self.effects.extend([Effect::Practise(wiring.or(self.game.wiring)), Effect::Close]);
    }
}
