//! The full page: one game, with its board, rules and embedding each a click away.

mod address;
mod app;
mod board;
mod header;
mod preferences;
mod share;
mod side;

use snakewire::running::Runner;

use crate::app::{App, AppProps};
use crate::side::SidePanel;

fn main() {
    let first_panel = address::asks_for_board().then_some(SidePanel::Board);
    let requested = address::requested();
    let complaint = requested.clone().err();
    let props =
        AppProps { runner: Runner::new(requested.unwrap_or_default()), complaint, first_panel };
    let root = gloo_utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<App>::with_root_and_props(root, props).render();
}
