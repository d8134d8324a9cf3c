//! What the page remembers between visits.

use serde::{Deserialize, Serialize};
use snakewire::storage;

const KEY: &str = "snakewire.1.page";

#[derive(Serialize, Deserialize)]
struct Preferences {
    /// The last game chosen, as an address's query.
    game: String,
}

/// The game that the user last chose here.
pub fn game() -> Option<String> {
    storage::load(KEY).map(|preferences: Preferences| preferences.game)
}

/// Keeps the chosen game.
pub fn set_game(game: String) {
    storage::save(KEY, &Preferences { game });
}
