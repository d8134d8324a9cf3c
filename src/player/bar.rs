//! The row above the display: scores, pause, sound and Connect.

use std::rc::Rc;

use snakewire_engine::{Input, Millis, Rule};
use snakewire_play::{Part, Session, Start};
use yew::prelude::*;

use super::connect_button::ConnectButton;
use crate::running::{Runner, audio, use_muted, use_watch};
use crate::ui::{IconButton, LiveText};

const PLAY: &str = "M7 4.5v15l12-7.5z";
const PAUSE: &str = "M8 5v14M16 5v14";
const SOUND: &str = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12";
const MUTED: &str = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM16 9.5l5 5M21 9.5l-5 5";

#[derive(Properties, PartialEq)]
pub struct BarProps {
    pub runner: Rc<Runner>,
    /// A mouse or a finger has pressed one of its buttons. Space should not press that again.
    pub on_pointer_click: Callback<()>,
}

#[derive(PartialEq)]
struct Shown {
    score: u32,
    best: u32,
    is_running: bool,
    is_demonstration: bool,
    has_sound: bool,
    has_connect: bool,
}

fn shown(runner: &Runner) -> Shown {
    let session = runner.session();
    let options = session.options();
    Shown {
        score: session.game().score(),
        best: session.best(),
        is_running: runner.is_running(),
        is_demonstration: options.autopilot || options.replay.is_some(),
        has_sound: options.rules.is_on(Rule::Sound),
        has_connect: options.shows(Part::Connect),
    }
}

#[component]
pub fn Bar(BarProps { runner, on_pointer_click }: &BarProps) -> Html {
    let shown = use_watch(runner, shown);
    let on_pointer_click = on_pointer_click.clone();
    let onclick = move |click: MouseEvent| {
        audio::allow();
        if click.detail() > 0 {
            on_pointer_click.emit(());
        }
    };
    let (label, path) = if shown.is_running { ("Pause", PAUSE) } else { ("Play", PLAY) };
    // A demonstration would talk over everything else.
    let live = if shown.is_demonstration { "off" } else { "polite" };
    html! {
        <div class="bar" {onclick}>
            <div class="scores">
                <span class="score" aria-live={live} aria-atomic="true">
                    { "Score " }<b><LiveText text={shown.score.to_string()} /></b>
                </span>
                <span class="best">{ "Best " }<b><LiveText text={shown.best.to_string()} /></b></span>
            </div>
            <IconButton {label} {path} onclick={runner.callback(|session, now, _| play_or_pause(session, now))} />
            if shown.has_sound { <MuteButton /> }
            if shown.has_connect { <ConnectButton {runner} /> }
        </div>
    }
}

#[component]
fn MuteButton() -> Html {
    let is_muted = use_muted();
    let (label, path) = if is_muted { ("Unmute", MUTED) } else { ("Mute", SOUND) };
    html! { <IconButton {label} {path} onclick={move |_| audio::set_muted(!is_muted)} /> }
}

fn play_or_pause(session: &mut Session, now: Millis) {
    if session.console().is_manual() {
        session.hold(false, now);
    } else if session.game().outcome().is_some() {
        session.start(Start::default(), now).ok();
    } else {
        session.handle_input(Input::Press, now);
    }
}
