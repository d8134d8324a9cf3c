//! The few components that every part of the app uses.

use snakewire_engine::Point;
use yew::prelude::*;

/// What a [`LiveText`] says.
#[derive(Properties, PartialEq)]
pub struct LiveTextProps {
    /// The words.
    pub text: AttrValue,
}

/// Words that can change while they are on the screen.
///
/// A browser's translator swaps each text node for its own, and Yew would go on writing to the old
/// one. With a key, new words get a new element.
#[component]
pub fn LiveText(LiveTextProps { text }: &LiveTextProps) -> Html {
    html! { <span key={text.as_str()}>{ text }</span> }
}

/// What an [`IconButton`] shows and does.
#[derive(Properties, PartialEq)]
pub struct IconButtonProps {
    /// Its name, for a tooltip and for screen readers.
    pub label: AttrValue,
    /// The picture: an SVG path in a box of 24 by 24.
    pub path: &'static str,
    /// What it does.
    pub onclick: Callback<MouseEvent>,
}

/// A button with a picture on it.
#[component]
pub fn IconButton(IconButtonProps { label, path, onclick }: &IconButtonProps) -> Html {
    html! {
        <button type="button" class="icon" aria-label={label} title={label} {onclick}>
            <Icon path={*path} />
        </button>
    }
}

/// What an [`Icon`] shows.
#[derive(Properties, PartialEq)]
pub struct IconProps {
    /// An SVG path in a box of 24 by 24.
    pub path: &'static str,
}

/// A small line drawing, for the eye only.
#[component]
pub fn Icon(IconProps { path }: &IconProps) -> Html {
    html! { <svg class="drawing" viewBox="0 0 24 24" aria-hidden="true"><path d={*path} /></svg> }
}

/// An SVG path with a square of side 1 at each point.
pub fn squares(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|Point { x, y }| format!("M{x} {y}h1v1h-1z")).collect()
}
