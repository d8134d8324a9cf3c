//! The box that each panel stands in.

use yew::prelude::*;

use crate::player::KeysGoTo;

/// What a [`PanelBox`] holds.
#[derive(Properties, PartialEq)]
pub struct PanelBoxProps {
    /// Its name, for screen readers.
    pub title: AttrValue,
    /// What is in it.
    pub children: Html,
}

/// A titled part that scrolls by itself, and so can take the keyboard's focus.
#[component]
pub fn PanelBox(PanelBoxProps { title, children }: &PanelBoxProps) -> Html {
    html! {
        <div class="panel" role="group" aria-label={title} tabindex="0" data-keys={KeysGoTo::Element}>
            { children.clone() }
        </div>
    }
}
