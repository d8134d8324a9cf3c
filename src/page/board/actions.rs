//! What the panel's buttons do.

use std::rc::Rc;

use snakewire::serial::{PortChoice, sketch};
use snakewire::web;
use snakewire_flash::Board;
use snakewire_link::Settings;
use snakewire_setup::{Build, with_game};

use super::checking::Change;
use super::installing::Purpose;
use super::{Setup, State, Step, diagnostics};

const NOT_KEPT: &str = "This browser could not keep the result, so it lasts until you disconnect. Allow or clear this site's data, and save again.";

#[derive(Clone, Copy)]
pub enum Action {
    Pick(Option<&'static Build>),
    OtherBoard,
    Connect,
    /// Asks for a yes to an install on this board.
    Offer(Board),
    Install,
    Cancel,
    /// Leaves the step that is under way.
    Back,
    StartCheck,
    Change(Change),
    Save,
    /// Gives the game a display of this size.
    Widen(&'static str),
    PutGame,
    RestoreGame,
    NextBoard,
    ShowHelp(bool),
    CopyDiagnostics,
    CopyNote,
}

impl Setup {
    pub(super) fn act(self: &Rc<Self>, action: Action) {
        let state = &mut *self.state.borrow_mut();
        (state.news, state.uncopied) = (None, None);
        match action {
            Action::Pick(build) => self.pick(state, build),
            Action::OtherBoard => state.step = Step::OtherBoard,
            // The next board may look just like the last one, so the user points it out.
            Action::Connect if state.wants_same_game => self.connect(PortChoice::Ask),
            Action::Connect => self.connect(PortChoice::Remembered),
            Action::Offer(board) => self.offer(state, board),
            Action::Install => self.install(state),
            Action::Cancel => self.is_cancelled.set(true),
            Action::Back => (state.step, state.wants_same_game) = (Step::None, false),
            Action::StartCheck => self.start_check(state),
            Action::Change(change) => self.change_check(state, change),
            Action::Save => self.save(state),
            Action::Widen(size) => _ = self.runner.set_rule("display", size),
            Action::PutGame => self.put_game(state),
            Action::RestoreGame => self.restore_game(state),
            Action::NextBoard => {
                (state.wants_same_game, state.is_fresh) = (true, false);
                self.runner.serial().release();
            }
            Action::ShowHelp(shows) => state.shows_help = shows,
            Action::CopyDiagnostics => self.copy(diagnostics::report(&self.runner, state)),
            Action::CopyNote => self.copy(diagnostics::note_for_administrator()),
        }
        self.render.emit(false);
    }

    fn pick(&self, state: &mut State, build: Option<&'static Build>) {
        (state.build, state.step, state.wants_same_game) = (build, Step::None, false);
        if !self.runner.serial().status().holds_port() {
            self.runner.serial().dismiss();
        }
        // Rules that came with a link to this very edition are kept.
        let playing = self.runner.options().rules.edition();
        if let Some(build) = build.filter(|build| build.edition != playing) {
            _ = self.runner.set_rule("edition", build.edition.name());
        }
    }

    fn connect(&self, choice: PortChoice) {
        let runner = Rc::clone(&self.runner);
        // The outcome is shown through the runner's status.
        wasm_bindgen_futures::spawn_local(Box::pin(async move {
            _ = runner.serial().connect(choice).await
        }));
    }

    fn save(self: &Rc<Self>, state: &mut State) {
        self.end_check(state);
        state.is_fresh = false;
        let Some(board) = self.attached() else { return };
        if board.hello.firmware.board().is_none() {
            let port = self.runner.serial().port().map(|port| (port, ()));
            let is_kept =
                port.is_some_and(|(port, _)| sketch::save(&port, &board.hello, &board.settings));
            state.news = Some(if is_kept {
                Ok("Saved in this browser.".into())
            } else {
                Err(NOT_KEPT.into())
            });
        } else if board.kept.as_ref() == Some(&board.settings) {
            state.news = Some(Ok(Purpose::Calibration.success().into()));
        } else {
            self.write(state, board.settings, Purpose::Calibration);
        }
    }

    pub(super) fn put_game(self: &Rc<Self>, state: &mut State) {
        let Some(board) = self.attached() else { return };
        let settings = match board.hello.firmware.board() {
            Some(kind) => {
                with_game(board.settings, &self.runner.options(), kind, Some(board.panel))
            }
            None => Err("The sketch only mirrors, so this board cannot play by itself.".into()),
        };
        match settings {
            Ok(settings) => self.write(state, settings, Purpose::Game),
            Err(reason) => state.news = Some(Err(reason)),
        }
    }

    fn restore_game(self: &Rc<Self>, state: &mut State) {
        let Some(board) = self.attached() else { return };
        let Settings { rules, seed, .. } = Settings::default_for(board.hello.firmware);
        self.write(state, Settings { rules, seed, ..board.settings }, Purpose::DefaultGame);
    }

    fn copy(self: &Rc<Self>, text: String) {
        let this = Rc::clone(self);
        wasm_bindgen_futures::spawn_local(Box::pin(async move {
            let is_copied = web::copy(&text).await;
            let state = &mut *this.state.borrow_mut();
            state.news = Some(match is_copied {
                true => Ok("Copied. Paste it into your message.".into()),
                false => {
                    Err("The browser would not copy it. Select the text below instead.".into())
                }
            });
            state.uncopied = (!is_copied).then_some(text);
            this.render.emit(false);
        }));
    }
}
