//! Best scores in the browser's storage.

use snakewire_play::{Record, Session};

use crate::storage;

/// Leaves the session and the storage both with the better of their best scores. Another tab may
/// have raised the stored one.
pub fn share_best(session: &mut Session) {
    let record = Record::of(session.options());
    if let Some(text) = record.update(session.best(), storage::load_text) {
        storage::save_text(record.key(), &text);
    }
    session.raise_best(record.best(storage::load_text));
}
