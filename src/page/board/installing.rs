//! Writes to a board: the whole firmware, or only its settings.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use snakewire::serial::{PortChoice, Status, ports};
use snakewire_flash::{Board, Observer, Progress, install, runs_micropython};
use snakewire_link::{Hello, Mirror, OtherProgram, Settings};
use snakewire_setup::{first_settings, with_game};
use web_sys::SerialPort;

use super::loading::fetch_image;
use super::port::LoaderPort;
use super::{Setup, State, Step};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Replaces somebody else's program.
    First,
    /// The same, with the page's game in place of the build's.
    FirstWithGame,
    Update,
    Calibration,
    Game,
    DefaultGame,
}

impl Purpose {
    pub const fn success(self) -> &'static str {
        match self {
            Self::First => "Snakewire is installed.",
            Self::Update => "The board is up to date, and has kept its settings.",
            Self::Calibration => "Saved on the board.",
            Self::Game | Self::FirstWithGame => {
                "This game is on the board. It now plays it by itself, even from a power bank."
            }
            Self::DefaultGame => "The board has its default game again.",
        }
    }
}

#[derive(Clone)]
pub struct Job {
    pub purpose: Purpose,
    pub board: Board,
    pub port: SerialPort,
    pub has_micropython: bool,
    /// The browser's own words for the port's last error.
    pub error: String,
    /// Whether it stopped half way, so that these settings are no longer on the board.
    pub is_half_done: bool,
    settings: Settings,
    /// What the board runs. If that is the image's own build, only the settings are written.
    running: Option<Hello>,
}

impl Observer for &Setup {
    fn report(&mut self, progress: Progress) {
        self.state.borrow_mut().step = Step::Working(progress);
        self.render.emit(false);
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.get()
    }
}

impl Setup {
    fn job(&self, board: Board, settings: Settings, purpose: Purpose) -> Option<Job> {
        let (port, _) = self.runner.serial().port().map(|port| (port, ()))?;
        let error = String::new();
        Some(Job {
            purpose,
            board,
            port,
            has_micropython: false,
            is_half_done: false,
            error,
            settings,
            running: None,
        })
    }

    /// Prepares a whole install, and asks for a yes.
    pub(super) fn offer(self: &Rc<Self>, state: &mut State, board: Board) {
        let (mut settings, mut purpose) = (first_settings(board, state.build), Purpose::First);
        let read = |mirror: &Mirror| (mirror.hello(), mirror.stored_settings().cloned());
        if let Some((Some(hello), stored)) = self.runner.serial().inspect(read)
            && hello.firmware.board() == Some(board)
        {
            (settings, purpose) = (stored.unwrap_or(settings), Purpose::Update);
        }
        if state.wants_same_game && purpose == Purpose::First {
            match with_game(settings, &self.runner.options(), board, None) {
                Ok(changed) => (settings, purpose) = (changed, Purpose::FirstWithGame),
                Err(reason) => return state.news = Some(Err(reason)),
            }
        }
        let Some(mut job) = self.job(board, settings, purpose) else { return };
        let is_same =
            |last: &&Job| last.is_half_done && last.port == job.port && last.board == board;
        if let Some(last) = state.job.as_ref().filter(is_same) {
            job = Job { running: None, ..last.clone() };
        }
        let status = self.runner.serial().status();
        job.has_micropython = status == Status::NoAnswer(Some(OtherProgram::MicroPython));
        state.step = Step::Confirm;
        // MicroPython says nothing while it runs a script, until it is asked to stop.
        let is_known =
            job.has_micropython || status == Status::NoAnswer(Some(OtherProgram::Esp32Blank));
        if board == Board::Esp32 && matches!(status, Status::NoAnswer(_)) && !is_known {
            state.step = Step::Working(Progress::Connecting);
            self.is_cancelled.set(false);
            wasm_bindgen_futures::spawn_local(Box::pin(
                Rc::clone(self).look_for_micropython(job.port.clone()),
            ));
        }
        state.job = Some(job);
    }

    async fn look_for_micropython(self: Rc<Self>, port: SerialPort) {
        let is_there = runs_micropython(&mut LoaderPort::new(port)).await == Ok(true);
        let state = &mut *self.state.borrow_mut();
        state.job.iter_mut().for_each(|job| job.has_micropython = is_there);
        state.step = if self.is_cancelled.get() { Step::None } else { Step::Confirm };
        self.render.emit(true);
    }

    /// Gives new settings to the board that is attached.
    pub(super) fn write(self: &Rc<Self>, state: &mut State, settings: Settings, purpose: Purpose) {
        let Some(hello) = self.attached().map(|board| board.hello) else { return };
        let job = hello.firmware.board().and_then(|board| self.job(board, settings, purpose));
        state.job = job.map(|job| Job { running: Some(hello), ..job });
        self.install(state);
    }

    /// Carries out the job that has been prepared.
    pub(super) fn install(self: &Rc<Self>, state: &mut State) {
        let Some(job) = state.job.clone().filter(|_| !matches!(state.step, Step::Working(_)))
        else {
            return;
        };
        let before = std::mem::replace(&mut state.step, Step::Working(Progress::Connecting));
        self.is_cancelled.set(false);
        let this = Rc::clone(self);
        wasm_bindgen_futures::spawn_local(Box::pin(async move {
            let step = this.run(job, before).await;
            this.state.borrow_mut().step = step;
            this.render.emit(true);
        }));
    }

    /// Gives the step that follows.
    async fn run(self: &Rc<Self>, mut job: Job, before: Step) -> Step {
        // Once unplugged, a board is a new port. Only the user can say which.
        if !ports::is_present(&job.port).await {
            let Ok(port) = ports::ask().await else { return before };
            job.port = port;
            // Saving needed no yes, but this may be another board, with somebody's program on it.
            if job.running.take().is_some() {
                self.state.borrow_mut().job = Some(job);
                return Step::Confirm;
            }
        }
        let Some(image) = fetch_image(job.board).await else {
            return Step::Failed(None);
        };
        let options = EventListenerOptions::enable_prevent_default();
        let stay = web_sys::Event::prevent_default;
        let _guard =
            EventListener::new_with_options(&gloo_utils::window(), "beforeunload", options, stay);
        self.runner.serial().disconnect().await;
        let (mut port, image) =
            (LoaderPort::new(job.port.clone()), image.with_settings(&job.settings));
        let outcome = install(&mut port, &image, job.running.as_ref(), &mut self.as_ref()).await;
        job.is_half_done = outcome.is_err_and(|failure| failure.board_changed || job.is_half_done);
        job.error = port.error.clone();
        self.state.borrow_mut().job = Some(job.clone());
        if let Err(failure) = outcome {
            return Step::Failed(Some(failure));
        }
        self.state.borrow_mut().wants_same_game &= job.purpose == Purpose::Update;
        wasm_bindgen_futures::spawn_local(Box::pin(Rc::clone(self).reconnect(job)));
        Step::None
    }

    async fn reconnect(self: Rc<Self>, job: Job) {
        if self.runner.serial().connect(PortChoice::Given(job.port)).await.is_err() {
            return;
        }
        let display = self.runner.options().rules.display();
        let too_large = |mirror: &Mirror| mirror.cannot_fit(display.width(), display.height());
        let was_mistaken = self.state.borrow().build.is_some_and(|build| build.board != job.board);
        let is_unsuited = was_mistaken || self.runner.serial().inspect(too_large) != Some(None);
        if job.purpose == Purpose::First && is_unsuited {
            _ = self.runner.set_rule("edition", job.settings.rules.edition().name());
        }
        let state = &mut *self.state.borrow_mut();
        state.build.take_if(|_| was_mistaken);
        state.is_fresh |= matches!(job.purpose, Purpose::First | Purpose::FirstWithGame);
        state.news = Some(Ok(job.purpose.success().into()));
        self.render.emit(false);
    }
}
