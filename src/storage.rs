//! The browser's local storage. When it is blocked or full, play goes on and nothing is kept.
//!
//! Each value is JSON in an entry of its own, so that two tabs cannot erase each other's.
//! The number in a key is the version of that entry's format.

use gloo_storage::errors::StorageError;
use gloo_storage::{LocalStorage, Storage};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// gloo-storage panics where the browser blocks storage.
fn is_allowed() -> bool {
    matches!(gloo_utils::window().local_storage(), Ok(Some(_)))
}

/// The value under a key, unless there is none or it cannot be read.
pub fn load<T: DeserializeOwned>(key: &str) -> Option<T> {
    is_allowed().then(|| LocalStorage::get(key).ok())?
}

/// Stores a value, and says whether it did. An entry that cannot be read may be a later release's,
/// so it is left alone.
pub fn save<T: Serialize + DeserializeOwned>(key: &str, value: &T) -> bool {
    is_allowed()
        && matches!(LocalStorage::get::<T>(key), Ok(_) | Err(StorageError::KeyNotFound(_)))
        && LocalStorage::set(key, value).is_ok()
}

/// An entry as plain text: a best score, or most values of format 1.
pub fn load_text(key: &str) -> Option<String> {
    is_allowed().then(|| LocalStorage::raw().get_item(key).ok()?)?
}

/// Stores plain text.
pub fn save_text(key: &str, text: &str) {
    if is_allowed() {
        LocalStorage::raw().set_item(key, text).ok();
    }
}
