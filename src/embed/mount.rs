//! Where Yew shows a game.
//!
//! Yew never frees an app's root once it has put a listener on it: the two hold each other. So a
//! root that is no longer needed is emptied and kept for the next game, not destroyed.

use std::cell::RefCell;

use snakewire::panels::{ExhibitView, ExhibitViewProps};
use snakewire::web;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;
use yew::{AppHandle, Renderer};

thread_local! {
    static SPARE: RefCell<Vec<Mount>> = const { RefCell::new(Vec::new()) };
}

#[derive(Default, Properties, PartialEq)]
struct RootProps {
    shown: Option<ExhibitViewProps>,
}

#[component]
fn Root(RootProps { shown }: &RootProps) -> Html {
    html! {
        if let Some(shown) = shown {
            // A root can go from one game to the next between two renders.
            <ExhibitView key={format!("{:p}", shown.runner)} ..shown.clone() />
        }
    }
}

pub struct Mount {
    root: Element,
    app: AppHandle<Root>,
}

impl Mount {
    /// An empty root at the end of `parent`.
    pub fn in_parent(parent: &Element) -> Self {
        let mount = SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let root = gloo_utils::document().create_element("div").unwrap_throw();
            web::set_style(root.unchecked_ref(), "display", "contents");
            Self { app: Renderer::with_root(root.clone()).render(), root }
        });
        parent.append_child(&mount.root).ok();
        mount
    }

    pub fn show(&mut self, shown: ExhibitViewProps) {
        self.app.update(RootProps { shown: Some(shown) });
    }

    /// Takes the player out of the page.
    pub fn put_away(mut self) {
        self.root.remove();
        self.app.update(RootProps::default());
        SPARE.with_borrow_mut(|spare| spare.push(self));
    }
}
