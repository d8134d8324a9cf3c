//! What the panel shows. Each screen has a heading, few words and at most one primary button.

mod check;
mod connect;
mod home;
mod install;

pub use install::failure_text;

use std::rc::Rc;

use crate::board::widgets::{self, button, clickable, group, node, tag, text};
use crate::element;
use gloo_utils::document;
use snakewire::serial::Status;
use snakewire_setup::help::Topic;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::actions::Action;
use super::{Setup, State, Step};

#[derive(Clone, Copy)]
enum Stage {
    Build,
    Connect,
    Install,
    Check,
    Play,
}

const STAGES: [&str; 5] = ["Build", "Connect", "Install", "Check", "Play"];
const MOST_PARTS: usize = 16;

/// A screen that is being put together.
struct Screen<'a> {
    setup: &'a Rc<Setup>,
    state: &'a State,
    stage: Stage,
    heading: &'static str,
    content: Vec<Html>,
}

impl Setup {
    /// The panel. `close` closes it.
    pub fn view(self: &Rc<Self>, close: Callback<MouseEvent>) -> Html {
        screen(self, close)
    }

    /// Keeps the keyboard's focus in the panel when the button that had it has gone.
    pub fn rendered(&self) {
        let is_lost = document().active_element().is_none_or(|it| it.tag_name() == "BODY");
        if let Some(heading) = document().get_element_by_id("step").filter(|_| is_lost)
            && self.has_focus.take()
        {
            heading.unchecked_ref::<HtmlElement>().focus().ok();
        }
    }
}

fn screen(setup: &Rc<Setup>, close: Callback<MouseEvent>) -> Html {
    let focused = document().active_element();
    setup.has_focus.set(focused.is_some_and(|it| snakewire::web::is_within(&it, ".setup")));
    let state = &*setup.state.borrow();
    let mut screen =
        Screen { setup, state, stage: Stage::Connect, heading: "", content: Vec::new() };
    let status = setup.runner.serial().status();
    match (&state.step, setup.attached().filter(|_| status == Status::Connected)) {
        (Step::Working(progress), _) => screen.working(*progress),
        _ if state.shows_help => screen.all_help(),
        (Step::OtherBoard, _) => screen.other_board(None),
        (Step::Confirm, _) => screen.confirm(),
        (Step::Failed(failure), _) => screen.failed(*failure),
        (Step::Check(checking), Some(board)) => screen.check(&checking.check, &board),
        (_, Some(board)) => screen.home(&board, close),
        (_, None) => screen.connection(status),
    }
    screen.finish()
}

impl Screen<'_> {
    fn start(&mut self, stage: Stage, heading: &'static str) {
        (self.stage, self.heading) = (stage, heading);
    }

    fn add(&mut self, html: Html) {
        self.content.push(html);
    }

    fn say(&mut self, words: &str) {
        self.add(text("p", "", words));
    }

    fn warn(&mut self, words: &str) {
        self.add(node(element!("p", "class" = "warning", "role" = "alert"; widgets::words(words))));
    }

    fn on(&self, action: Action) -> Callback<MouseEvent> {
        let setup = Rc::clone(self.setup);
        // The second half of a double click would land on the next screen: on Replace, say.
        Callback::from(move |click: MouseEvent| {
            if click.detail() < 2 {
                setup.act(action);
            }
        })
    }

    fn button(&mut self, class: &'static str, words: &str, action: Action) {
        self.add(button(class, words, self.on(action)));
    }

    /// A button that is a picture, with words under it or only for those who cannot see it.
    fn card(&self, picture: Html, words: &str, action: Action) -> Html {
        clickable(
            element!("button", "type" = "button"; picture, text("span", "", words)),
            self.on(action),
        )
    }

    fn fold(&mut self, summary: &str, content: Vec<Html>) {
        self.add(group(
            "details",
            "",
            vec![text("summary", "", summary), group("div", "", content)],
        ));
    }

    /// The tips on a topic, as they are or folded away under `summary`.
    fn help(&mut self, summary: Option<&str>, topic: Topic) {
        let section = self.state.help.get(topic as usize);
        match (section.map(|(_, tips)| tips_view(tips)), summary) {
            (Some(tips), Some(summary)) => self.fold(summary, vec![tips]),
            (Some(tips), None) => self.add(tips),
            (None, _) => {}
        }
    }

    fn all_help(&mut self) {
        self.heading = "Help and downloads";
        for (heading, tips) in &self.state.help {
            self.fold(heading, vec![tips_view(tips)]);
        }
        if self.content.is_empty() {
            self.say(
                "The help has not loaded. Check your internet connection and reload the page.",
            );
        }
    }

    fn finish(mut self) -> Html {
        let Self { state, heading, .. } = self;
        let is_help = state.shows_help && !self.setup.is_busy();
        let stage = |(index, name): (usize, &&str)| {
            let class = match index.cmp(&(self.stage as usize)) {
                std::cmp::Ordering::Less => "done",
                std::cmp::Ordering::Equal => "now",
                std::cmp::Ordering::Greater => "",
            };
            text("li", class, name)
        };
        let stages = STAGES.iter().enumerate().map(stage).collect();
        let news = match &state.news {
            Some(Ok(words)) => text("p", "good", words),
            Some(Err(words)) => text("p", "warning", words),
            None => Html::default(),
        };
        let help = if is_help { "Back" } else { "Help and downloads" };
        let footer = vec![
            button("quiet", help, self.on(Action::ShowHelp(!is_help))),
            button("quiet", "Copy diagnostics", self.on(Action::CopyDiagnostics)),
        ];
        let uncopied = state.uncopied.as_ref().map(|words| text("pre", "", words));
        // Yew pairs old and new children from the end, so a late one would shift all the others.
        self.content.resize(self.content.len().max(MOST_PARTS), Html::default());
        let mut screen = widgets::element("div", &["class"], &["screen"], self.content);
        // With a key, no button lives on into the next screen to take a second Enter.
        screen.key = Some(heading.into());
        let content = vec![
            group("ol", if is_help { "stages hidden" } else { "stages" }, stages),
            node(
                element!("h3", "id" = "step", "tabindex" = "-1", "aria-live" = "polite"; widgets::words(heading)),
            ),
            node(element!("div", "role" = "status"; news, uncopied.unwrap_or_default())),
            node(screen),
            group("div", "footer", footer),
        ];
        // It is not a `widgets::panel`, so the arrow keys go on steering the game.
        group("div", "setup", content)
    }
}

/// The help is one of the site's own files, so its markup can be trusted.
fn tips_view(tips: &str) -> Html {
    tag("div", "tips", Html::from_html_unchecked(tips.to_owned().into()))
}
