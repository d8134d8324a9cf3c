//! The browser's local storage. When it is blocked or full, play goes on and nothing is kept.
//!
//! Every key starts with `snakewire.1.`, where 1 is the format's version.

use snakewire_play::{Options, Record};
use web_sys::Storage;

const MUTED: &str = "snakewire.1.muted";

fn storage() -> Option<Storage> {
    gloo_utils::window().local_storage().ok()?
}

/// The text under a key.
pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Stores text under a key.
pub fn write(key: &str, text: &str) {
    if let Some(storage) = storage() {
        storage.set_item(key, text).ok();
    }
}

/// Keeps `score` if it beats the one stored for these rules, and gives the one that was stored,
/// which another tab may have raised.
pub fn trade_best(options: &Options, score: u32) -> u32 {
    let record = Record::of(options);
    let stored = record.best(read);
    if let Some(text) = record.update(score, read) {
        write(record.key(), &text);
    }
    stored
}

/// Whether the sound was switched off.
pub fn muted() -> bool {
    read(MUTED).as_deref() == Some("yes")
}

/// Keeps that choice, unless the entry holds something that we cannot read.
pub fn set_muted(muted: bool) {
    if matches!(read(MUTED).as_deref(), None | Some("yes" | "no")) {
        write(MUTED, if muted { "yes" } else { "no" });
    }
}
