//! The button that gives the whole screen to the player.

use gloo_events::EventListener;
use gloo_utils::document;
use web_sys::Element;
use yew::prelude::*;

use crate::ui::IconButton;

const ENTER: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const LEAVE: &str = "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5";

#[component]
pub fn FullScreenButton() -> Html {
    let is_full = use_state_eq(|| document().fullscreen_element().is_some());
    let setter = is_full.setter();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&document(), "fullscreenchange", move |_| {
            setter.set(document().fullscreen_element().is_some());
        });
        move || drop(listener)
    });
    let onclick = |click: MouseEvent| {
        if document().fullscreen_element().is_some() {
            document().exit_fullscreen();
        } else if let Ok(Some(player)) = click.target_unchecked_into::<Element>().closest(".player")
        {
            player.request_fullscreen().ok();
        }
    };
    let (label, path) =
        if *is_full { ("Leave full screen", LEAVE) } else { ("Full screen", ENTER) };
    // An iPhone has no full screen for pages.
    html! { if document().fullscreen_enabled() { <IconButton {label} {path} {onclick} /> } }
}
