//! What a board remembers: its game, what is wired to it and how that is mounted.

mod block;
mod display;
mod inputs;

pub use block::PatchError;
pub use display::{DisplaySettings, Orientation, Prefer};
pub use inputs::{Buttons, InputSettings, Stick};

use snakewire_engine::Rules;

use crate::board::{Board, BoardFacts, Firmware};

/// A board's settings. The flasher patches them into the image as one block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The game that the board plays alone.
    pub rules: Rules,
    /// Gives the same food after every power-on. Without one, each is different.
    pub seed: Option<u32>,
    /// The stick and the buttons.
    pub inputs: InputSettings,
    /// The panel.
    pub display: DisplaySettings,
}

impl Settings {
    /// What suits the tutorials' wiring of this board.
    pub fn default_for(firmware: impl Into<Firmware>) -> Self {
        let BoardFacts { edition, stick_floats, .. } =
            firmware.into().board().unwrap_or(Board::Uno).facts();
        let stick = if stick_floats { Stick::AfterPress } else { Stick::Fitted };
        let inputs = InputSettings { stick, ..InputSettings::DEFAULT };
        Self { rules: Rules::of(edition), seed: None, inputs, display: DisplaySettings::DEFAULT }
    }

    /// The settings in a block, or the board's defaults if the block is blank or damaged.
    pub fn load(block: &[u8], firmware: impl Into<Firmware>) -> Self {
        Self::from_bytes(block).unwrap_or_else(|| Self::default_for(firmware))
    }
}
