//! The Board panel: from a blank board to a mirrored game, and on to a board that plays alone.
//!
//! [`Setup`] outlives the panel, so that closing it does not stop an install. What the panel shows
//! follows from the connection's status, unless a [`Step`] is under way.

mod actions;
mod checking;
mod diagnostics;
mod installing;
mod loading;
mod port;
mod update;
mod view;
pub mod widgets;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_utils::window;
use snakewire::running::Runner;
use snakewire::running::{RunnerEvent, use_runner_events};
use snakewire::serial::{Status, sketch};
use snakewire_flash::{Failure, Progress};
use snakewire_link::{Hello, Mirror, Panel, Settings};
use snakewire_setup::Build;
use yew::prelude::*;

use self::checking::Checking;
use self::installing::Job;
use self::update::Comparison;

#[derive(Default)]
enum Step {
    #[default]
    None,
    /// The user has said that the board is not one of ours.
    OtherBoard,
    /// Waiting for a yes before the board's program is replaced.
    Confirm,
    Working(Progress),
    /// With no failure from the installer, it was the image that could not be had.
    Failed(Option<Failure>),
    Check(Box<Checking>),
}

#[derive(Default)]
struct State {
    step: Step,
    build: Option<&'static Build>,
    /// The last install, which may be tried again.
    job: Option<Job>,
    /// Whether the next board to connect is to be given the page's game.
    wants_same_game: bool,
    /// Whether the board was blank a moment ago, and has not been checked since.
    is_fresh: bool,
    is_attached: bool,
    was_ever_attached: bool,
    /// How the last action went: `Err` is a refusal.
    news: Option<Result<String, String>>,
    /// Text that the clipboard would not take, to be copied by hand.
    uncopied: Option<String>,
    shows_help: bool,
    /// The help's sections: a heading and the HTML under it.
    help: Vec<(String, String)>,
}

/// Sets a board up for one game.
pub struct Setup {
    runner: Rc<Runner>,
    /// Renders the page again; with `true`, it also opens the panel.
    render: Callback<bool>,
    state: RefCell<State>,
    is_cancelled: Cell<bool>,
    comparison: Cell<Option<Comparison>>,
    /// Whether the focus was in the panel before this render.
    has_focus: Cell<bool>,
}

/// What a board that has answered says about itself.
struct Attached {
    hello: Hello,
    panel: Panel,
    /// The settings in use, and those that are kept, if any are.
    settings: Settings,
    kept: Option<Settings>,
}

impl Attached {
    fn is_unsaved(&self) -> bool {
        self.settings
            != self.kept.clone().unwrap_or_else(|| Settings::default_for(self.hello.firmware))
    }
}

impl Setup {
    pub fn new(runner: &Rc<Runner>, render: Callback<bool>) -> Rc<Self> {
        Rc::new(Self {
            runner: Rc::clone(runner),
            render,
            state: RefCell::default(),
            is_cancelled: false.into(),
            comparison: None.into(),
            has_focus: false.into(),
        })
    }

    /// Whether an install has the port, which nothing else may then open.
    pub fn is_busy(&self) -> bool {
        matches!(self.state.borrow().step, Step::Working(_))
    }

    /// Follows the connection, and says whether there is now a reason to open the panel.
    pub fn handle_connection(self: &Rc<Self>) -> bool {
        let status = self.runner.serial().status();
        let is_attached = matches!(status, Status::Connected | Status::Silent);
        let state = &mut *self.state.borrow_mut();
        let is_overtaken = match state.step {
            Step::None | Step::Working(_) => false,
            Step::Check(_) => !is_attached,
            _ => status.holds_port(),
        };
        if is_overtaken {
            state.step = Step::None;
        }
        state.shows_help &= !status.needs_set_up();
        let was_attached = std::mem::replace(&mut state.is_attached, is_attached);
        let Some(board) = self.attached().filter(|_| is_attached && !was_attached) else {
            if was_attached && !is_attached {
                state.news = None;
            }
            return status.needs_set_up();
        };
        if std::mem::take(&mut state.wants_same_game) {
            self.put_game(state);
        }
        // Someone who is back with the board's own game needs no other to be offered.
        let edition = self.runner.options().rules.edition();
        let is_at_home = board.kept.is_some_and(|kept| kept.rules.edition() == edition);
        !std::mem::replace(&mut state.was_ever_attached, true) && !is_at_home
    }

    fn attached(&self) -> Option<Attached> {
        let (port, _) = self.runner.serial().port().map(|port| (port, ()))?;
        let read = |mirror: &Mirror| {
            let hello = mirror.hello()?;
            let kept = mirror.stored_settings().cloned().or_else(|| sketch::load(&port, &hello));
            Some(Attached {
                hello,
                panel: mirror.panel()?,
                settings: mirror.settings()?.clone(),
                kept,
            })
        };
        self.runner.serial().inspect(read)?
    }

    fn use_settings(&self, settings: &Settings) {
        self.runner.serial().change(|mirror, _| mirror.set_settings(settings.clone()));
    }
}

/// The panel's state, which differs at every render.
#[derive(Clone)]
pub struct SetupHandle(Rc<Setup>);

impl PartialEq for SetupHandle {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl SetupHandle {
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }
}

/// `show_panel` is called when the panel has something that must be seen.
#[hook]
pub fn use_setup(runner: &Rc<Runner>, show_panel: Callback<()>) -> SetupHandle {
    let render = use_force_update();
    let render = Callback::from(move |must_be_seen| {
        render.force_update();
        if must_be_seen {
            show_panel.emit(());
        }
    });
    let setup = Rc::clone(&*use_memo((), |()| Setup::new(runner, render)));
    let this = Rc::clone(&setup);
    use_runner_events(runner, move |_, event| {
        let this = Rc::clone(&this);
        match event {
            RunnerEvent::Connection => wasm_bindgen_futures::spawn_local(async move {
                this.render.emit(this.handle_connection());
            }),
            RunnerEvent::Options => this.render.emit(false),
            RunnerEvent::Reading if this.handle_reading() => this.render.emit(false),
            _ => {}
        }
    });
    SetupHandle(setup)
}

#[derive(Properties, PartialEq)]
pub struct BoardPanelProps {
    pub setup: SetupHandle,
    pub on_close: Callback<()>,
}

#[component]
pub fn BoardPanel(BoardPanelProps { setup, on_close }: &BoardPanelProps) -> Html {
    let this = Rc::clone(&setup.0);
    use_effect_with((), move |()| {
        wasm_bindgen_futures::spawn_local(Rc::clone(&this).load_help());
        move || this.leave()
    });
    let this = Rc::clone(&setup.0);
    use_effect(move || this.rendered());
    setup.0.view(on_close.reform(|_| ()))
}

fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}
