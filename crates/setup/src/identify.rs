//! Which firmware a port needs, and which settings a blank board starts with.

use snakewire_engine::Rules;
use snakewire_flash::{Board, Guess, UsbId};
use snakewire_link::{OtherProgram, Settings, Stick};

use crate::Build;

/// The board behind a port. What the port and the board say counts for more than the user's pick.
pub fn identify(id: Option<UsbId>, heard: Option<OtherProgram>, picked: Option<&Build>) -> Guess {
    match (id.map_or(Guess::Unknown, UsbId::guess), heard) {
        (Guess::Unknown, Some(OtherProgram::Echo) | None) => {
            // An UNO R4 always has a USB ID of its own, so with any other the pick was a mistake.
            let is_possible = |build: &&Build| build.board != Board::UnoR4 || id.is_none();
            picked.filter(is_possible).map_or(Guess::Unknown, |build| Guess::Known(build.board))
        }
        // Of our three, only an ESP32 has a ROM that talks, or runs MicroPython.
        (Guess::Unknown, Some(_)) => Guess::Known(Board::Esp32),
        (guess, _) => guess,
    }
}

/// The board's defaults, with the edition and the inputs of the user's build if it is for this board.
pub fn first_settings(board: Board, picked: Option<&Build>) -> Settings {
    let mut settings = Settings::default_for(board);
    if let Some(build) = picked.filter(|build| build.board == board) {
        settings.rules = Rules::of(build.edition);
        settings.inputs.stick = if build.has_stick() { Stick::Fitted } else { Stick::Absent };
    }
    settings
}
