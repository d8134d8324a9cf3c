//! The page's header: the edition menu, and the way to everything else.

use std::rc::Rc;

use gloo_utils::window;
use snakewire::panels::Menu;
use snakewire::running::{Runner, use_options, use_watch};
use snakewire::web;
use snakewire_engine::Edition;
use snakewire_play::Options;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::app::focus_game;
use crate::side::SidePanel;

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub runner: Rc<Runner>,
    pub open_panel: Option<SidePanel>,
    pub on_open: Callback<Option<SidePanel>>,
    /// There is something to tell the user.
    pub on_news: Callback<String>,
}

#[component]
pub fn Header(HeaderProps { runner, open_panel, on_open, on_news }: &HeaderProps) -> Html {
    let options = use_options(runner);
    let tab = |panel: SidePanel| {
        let is_open = *open_panel == Some(panel);
        let onclick = on_open.reform(move |_| (!is_open).then_some(panel));
        html! { <button type="button" aria-expanded={is_open.to_string()} {onclick}>{ panel.title() }</button> }
    };
    html! {
        <header>
            <h1 translate="no"><img src="icon.svg" alt="" width="26" height="26" />{ "Snakewire" }</h1>
            <EditionMenu {runner} />
            <nav aria-label="More">
                if options.replay.is_some() {
                    <ReplayButtons {runner} {on_news} />
                } else {
                    <AutopilotButton {runner} />
                }
                { for SidePanel::ALL.into_iter().map(tab) }
                <a href="tutorial.html">{ "Tutorial" }</a>
            </nav>
        </header>
    }
}

#[derive(Properties, PartialEq)]
struct RunnerProps {
    runner: Rc<Runner>,
}

#[component]
fn EditionMenu(RunnerProps { runner }: &RunnerProps) -> Html {
    let edition = use_options(runner).rules.edition();
    let is_pointed_at = use_state_eq(|| false);
    let setter = is_pointed_at.setter();
    let point = Callback::from(move |is_pointed_at| setter.set(is_pointed_at));
    let runner = Rc::clone(runner);
    let on_choose = move |edition: String| {
        runner.set_rule("edition", &edition).ok();
        // Arrow keys would otherwise go on changing the edition. Whoever is using them to do just
        // that keeps the menu.
        if *is_pointed_at {
            focus_game();
        }
    };
    html! {
        <label class="edition" onpointerdown={point.reform(|_| true)} onfocusout={point.reform(|_| false)}>
            <span>{ "Edition" }</span>
            <Menu name="edition" choices={Edition::ALL.map(Edition::name).to_vec()} chosen={edition as usize} {on_choose} />
        </label>
    }
}

#[component]
fn AutopilotButton(RunnerProps { runner }: &RunnerProps) -> Html {
    let is_on = *use_watch(runner, |runner| runner.session().options().autopilot);
    let onclick = runner.callback(move |session, now, _| session.set_autopilot(!is_on, now));
    html! { <button type="button" aria-pressed={is_on.to_string()} {onclick}>{ "Autopilot" }</button> }
}

#[derive(Properties, PartialEq)]
struct ReplayButtonsProps {
    runner: Rc<Runner>,
    on_news: Callback<String>,
}

/// The ways on from a replay.
#[component]
fn ReplayButtons(ReplayButtonsProps { runner, on_news }: &ReplayButtonsProps) -> Html {
    let on_news = on_news.clone();
    let copy = move |_| {
        let on_news = on_news.clone();
        spawn_local(async move {
            let news = match web::copy(&window().location().href().unwrap_or_default()).await {
                true => "The replay's link is on your clipboard.",
                false => "Copy the link from the address bar.",
            };
            on_news.emit(news.into());
        });
    };
    let runner = Rc::clone(runner);
    let play = move |_| runner.set_options(Options { replay: None, ..runner.options() });
    html! {
        <>
            <button type="button" onclick={copy}>{ "Copy link" }</button>
            <button type="button" class="primary" onclick={play}>{ "Your turn" }</button>
        </>
    }
}
