//! The line under the display that says what is going on and what to press. Screen readers hear it.

use std::rc::Rc;

use snakewire_engine::{Outcome, Scene, Steering};
use snakewire_play::Session;
use yew::prelude::*;

use crate::running::{Runner, use_watch};
use crate::ui::LiveText;

#[derive(Properties, PartialEq)]
pub struct HintProps {
    pub runner: Rc<Runner>,
}

#[component]
pub fn Hint(HintProps { runner }: &HintProps) -> Html {
    let words = use_watch(runner, |runner| words(&runner.session()));
    let (state, with_keys, by_touch) = &*words;
    let unfocused =
        if with_keys.is_empty() { "" } else { "Click the game, then use the arrow keys." };
    // player.css shows the one piece of advice that fits the device and the focus.
    html! {
        <p class="hint" role="status">
            <b><LiveText text={format!("{state} ")} /></b>
            <span class="with-keys"><LiveText text={*with_keys} /></span>
            <span class="by-touch"><LiveText text={*by_touch} /></span>
            <span class="unfocused"><LiveText text={unfocused} /></span>
        </p>
    }
}

/// What is going on, and what to do with keys and by touch.
fn words(session: &Session) -> (String, &'static str, &'static str) {
    let (options, game) = (session.options(), session.game());
    let relative = options.rules.steering() == Steering::Relative;
    let is_over = game.outcome().is_some();
    let (state, with_keys, by_touch) = match (session.console().scene(), game.outcome()) {
        _ if options.replay.is_some() && (session.console().is_manual() || is_over) => {
            let state = if is_over { "Replay ended." } else { "Replay paused." };
            (state, "Space plays; ← and → step.", "Tap to play.")
        }
        _ if options.replay.is_some() => {
            ("Replay.", "Space pauses; ← and → step.", "Tap to pause.")
        }
        (Scene::Menu, _) => (
            "Play again?",
            "← for yes, → for no, then Space.",
            "Swipe left for yes, right for no, then tap.",
        ),
        (Scene::Answer | Scene::Credits, _) => ("", "Space skips.", "Tap to skip."),
        (_, Some(outcome)) => {
            let verdict = if outcome == Outcome::Won { "You win!" } else { "Game over." };
            let state = format!("{verdict} Score {}.", game.score());
            if session.console().is_manual() {
                return (state, "", "");
            }
            return (state, "Press Space to play again.", "Tap to play again.");
        }
        _ if session.console().is_manual() => ("The clock is stopped.", "", ""),
        (Scene::Paused, _) => ("Paused.", "Space or an arrow key carries on.", "Tap to carry on."),
        _ if options.autopilot => ("Autopilot.", "Steer to take over.", "Swipe to take over."),
        (Scene::Title, _) if relative => (
            "",
            "Press Space to start. ← and → turn the snake to its own left and right.",
            "Tap to start. A and B turn the snake to its own left and right.",
        ),
        (Scene::Title, _) => ("", "Press an arrow key to start.", "Swipe or tap to start."),
        _ if relative => (
            "",
            "← and → turn the snake to its own left and right. Space pauses.",
            "A and B turn the snake to its own left and right.",
        ),
        _ if game.heading().is_none() => {
            ("", "Press an arrow key to set off.", "Swipe to set off.")
        }
        _ => ("", "Steer with the arrow keys or WASD. Space pauses.", "Swipe, or use the stick."),
    };
    (state.into(), with_keys, by_touch)
}
