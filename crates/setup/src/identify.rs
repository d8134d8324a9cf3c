//! Which settings a blank board starts with.

use snakewire_engine::Rules;
use snakewire_flash::Board;
use snakewire_link::{Settings, Stick};

use crate::Build;

/// The board's defaults, with the edition and the inputs of the user's build if it is for this board.
pub fn first_settings(board: Board, picked: Option<&Build>) -> Settings {
    let mut settings = Settings::default_for(board);
    if let Some(build) = picked.filter(|build| build.board == board) {
        settings.rules = Rules::of(build.edition);
        settings.inputs.stick = if build.has_stick() { Stick::Fitted } else { Stick::Absent };
    }
    settings
}
