//! The browser's observers, as values that stop observing when they are dropped.

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, IntersectionObserver, IntersectionObserverEntry, MediaQueryList, ResizeObserver,
};

/// Watches one element until it is dropped.
pub struct Observer {
    disconnect: Box<dyn Fn()>,
    _callback: Closure<dyn Fn(Array)>,
}

impl Observer {
    /// Says whether `element` is on the screen: soon, and whenever that changes.
    pub fn on_screen(element: &Element, tell: impl Fn(bool) + 'static) -> Self {
        let callback = Closure::new(move |entries: Array| {
            tell(entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting());
        });
        let observer = IntersectionObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(element);
        Self { disconnect: Box::new(move || observer.disconnect()), _callback: callback }
    }

    /// Calls `tell` whenever `element` has a new size.
    pub fn size(element: &Element, tell: impl Fn() + 'static) -> Self {
        let callback = Closure::new(move |_: Array| tell());
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(element);
        Self { disconnect: Box::new(move || observer.disconnect()), _callback: callback }
    }
}

impl Drop for Observer {
    fn drop(&mut self) {
        (self.disconnect)();
    }
}

fn media(query: &str) -> MediaQueryList {
    gloo_utils::window().match_media(query).unwrap_throw().unwrap_throw()
}

/// Whether a CSS media query holds.
pub fn media_query(query: &str) -> bool {
    media(query).matches()
}

/// Calls `tell` whenever that changes.
pub fn on_media_change(query: &str, tell: impl Fn() + 'static) -> EventListener {
    EventListener::new(&media(query), "change", move |_| tell())
}
