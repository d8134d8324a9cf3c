//! Callbacks that want to hear of something, for as long as they are kept.

use std::rc::{Rc, Weak};

use yew::Callback;

/// Keeps a callback subscribed until it is dropped.
#[must_use]
pub struct Subscription<T> {
    _callback: Rc<Callback<T>>,
}

pub struct Subscribers<T>(Vec<Weak<Callback<T>>>);

impl<T> Subscribers<T> {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn add(&mut self, callback: Callback<T>) -> Subscription<T> {
        let callback = Rc::new(callback);
        self.0.retain(|kept| kept.strong_count() > 0);
        self.0.push(Rc::downgrade(&callback));
        Subscription { _callback: callback }
    }

    /// A copy of the list, so that nothing stays borrowed while its callbacks run.
    pub fn list(&self) -> Vec<Rc<Callback<T>>> {
        self.0.iter().filter_map(Weak::upgrade).collect()
    }
}
