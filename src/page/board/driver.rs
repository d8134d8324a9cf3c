//! Tells the set-up what happens in the browser, and carries out its effects.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::window;
use snakewire::running::{Runner, RunnerEvent, Subscription};
use snakewire::serial::practice::{DeskRequest, PracticePort};
use snakewire::serial::{PortChoice, ports, sketch};
use snakewire::web;
use snakewire_flash::{Image, InstallObserver, Progress, System, install, runs_micropython};
use snakewire_link::{Hello, Mirror, Settings, Wiring};
use snakewire_setup::{Effect, Note, Presence, Setup, SetupEvent, WhichPort};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::SerialPort;
use yew::Callback;

use super::port::LoaderPort;
use super::presence::{self, KnownPorts};
use super::{Shown, diagnostics, files};

/// How the set-up reaches the rest of the page.
pub struct Outlets {
    pub open: Callback<()>,
    pub close: Callback<()>,
    pub practise: Callback<Option<Wiring>>,
    pub render: Callback<()>,
}

pub struct Driver {
    runner: Rc<Runner>,
    outlets: Outlets,
    state: RefCell<State>,
    _subscription: Subscription<RunnerEvent>,
    _listeners: Vec<EventListener>,
}

struct State {
    setup: Setup,
    shown: Rc<Shown>,
    /// An effect can cause an event at once. That waits here until the other effects are done.
    waiting: VecDeque<SetupEvent>,
    is_handling: bool,
    ports: KnownPorts,
    /// What the set-up was last told about the connection.
    presence: Presence,
    timer: Option<Timeout>,
    is_stopping: bool,
    /// The browser's own words for why an installer could not open its port.
    loader_error: String,
}

impl Driver {
    pub fn new(runner: &Rc<Runner>, outlets: Outlets) -> Rc<Self> {
        let system = System::of(&diagnostics::user_agent());
        let setup = Setup::new(runner.options(), system, presence::obstacle());
        let state = State {
            shown: Shown::of(&setup),
            setup,
            waiting: VecDeque::new(),
            is_handling: false,
            ports: KnownPorts::default(),
            presence: Presence::None,
            timer: None,
            is_stopping: false,
            loader_error: String::new(),
        };
        Rc::new_cyclic(|this: &Weak<Self>| Self {
            runner: Rc::clone(runner),
            outlets,
            state: RefCell::new(state),
            _subscription: runner.subscribe(Callback::from({
                let this = this.clone();
                move |event| this.upgrade().iter().for_each(|this| this.follow_runner(event))
            })),
            _listeners: listen(this),
        })
    }

    pub fn shown(&self) -> Rc<Shown> {
        Rc::clone(&self.state.borrow().shown)
    }

    pub fn send(self: &Rc<Self>, event: SetupEvent) {
        // While the game is played, readings come all the time and change nothing in the panel.
        let may_show = !matches!(event, SetupEvent::Reading(..)) || self.shown().is_testing;
        self.state.borrow_mut().waiting.push_back(event);
        if std::mem::replace(&mut self.state.borrow_mut().is_handling, true) {
            return;
        }
        while let Some(effects) = self.handle_next() {
            effects.into_iter().for_each(|effect| self.carry_out(effect));
        }
        self.state.borrow_mut().is_handling = false;
        if may_show && self.refresh() {
            self.outlets.render.emit(());
        }
    }

    fn handle_next(&self) -> Option<Vec<Effect>> {
        let state = &mut *self.state.borrow_mut();
        Some(state.setup.handle(state.waiting.pop_front()?, web::now()))
    }

    /// Says whether there is anything new to show.
    fn refresh(self: &Rc<Self>) -> bool {
        let (state, this) = (&mut *self.state.borrow_mut(), Rc::clone(self));
        let due = state.setup.poll_timeout().map(web::time_until);
        state.timer = due.map(|due| Timeout::new(due, move || this.send(SetupEvent::Timeout)));
        let shown = Shown::of(&state.setup);
        std::mem::replace(&mut state.shown, shown) != state.shown
    }

    fn follow_runner(self: &Rc<Self>, event: RunnerEvent) {
        let serial = self.runner.serial();
        match event {
            RunnerEvent::Options => self.send(SetupEvent::Game(self.runner.options().into())),
            RunnerEvent::Connection => {
                let presence = presence::of(serial, &mut self.state.borrow_mut().ports);
                let told =
                    std::mem::replace(&mut self.state.borrow_mut().presence, presence.clone());
                if told != presence {
                    self.send(SetupEvent::Presence(presence.into()));
                    self.follow_runner(RunnerEvent::Reading);
                }
            }
            RunnerEvent::Reading => {
                let read = |mirror: &Mirror| {
                    Some(SetupEvent::Reading(mirror.reading()?, mirror.thresholds()))
                };
                serial.inspect(read).flatten().into_iter().for_each(|event| self.send(event));
            }
            RunnerEvent::Survey => {
                let survey = serial.inspect(|mirror| mirror.survey().to_vec());
                self.send(SetupEvent::Survey(survey.unwrap_or_default()));
            }
            _ => {}
        }
    }

    fn carry_out(self: &Rc<Self>, effect: Effect) {
        let (serial, this) = (self.runner.serial(), Rc::clone(self));
        match effect {
            Effect::Open => self.outlets.open.emit(()),
            Effect::Close => self.outlets.close.emit(()),
            Effect::SetGame(game) => self.runner.set_options(game),
            Effect::Connect(which) => spawn_local(this.connect(which)),
            Effect::Practise(wiring) => self.outlets.practise.emit(wiring),
            Effect::Disconnect => serial.release(),
            Effect::UseSettings(settings) => {
                serial.change(|mirror, _| mirror.set_settings(settings))
            }
            Effect::TestPicture(None) => serial.set_testing(false),
            Effect::TestPicture(Some(frame)) => {
                self.runner.pause();
                serial.set_testing(true);
                serial.change(|mirror, _| mirror.set_frame(&frame));
            }
            Effect::Survey(is_on) => serial.change(|mirror, _| mirror.set_surveying(is_on)),
            Effect::SaveFile(name, bytes) => {
                web::save_file(name, "application/octet-stream", &bytes)
            }
            Effect::Beep(tone) => serial.play(tone),
            Effect::Fetch(board) => spawn_local(async move {
                this.send(SetupEvent::Fetched(board, files::fetch_image(board).await.map(Rc::new)));
            }),
            Effect::LookForMicroPython(port) => {
                let mut port = LoaderPort::new(self.port(port.id));
                spawn_local(async move {
                    this.send(SetupEvent::MicroPython(
                        runs_micropython(&mut port).await == Ok(true),
                    ));
                });
            }
            Effect::Write { port, image, running } => {
                self.state.borrow_mut().is_stopping = false;
                spawn_local(this.write(self.port(port.id), image, running));
            }
            Effect::StopWriting => self.state.borrow_mut().is_stopping = true,
            Effect::Store(settings) => self.send(SetupEvent::Stored(self.store(&settings))),
            Effect::Copy(note) => spawn_local(this.copy(note)),
        }
    }

    fn port(&self, id: u32) -> SerialPort {
        self.state.borrow().ports.get(id)
    }

    /// How it goes is told through the runner's events.
    async fn connect(self: Rc<Self>, which: WhichPort) {
        let serial = self.runner.serial();
        let choice = match which {
            WhichPort::Remembered => PortChoice::Remembered,
            WhichPort::Known(id) => PortChoice::Given(self.port(id)),
            WhichPort::Chosen if !serial.status().holds_port() => PortChoice::Ask,
            // Closing the list of ports leaves the connected board as it is.
            WhichPort::Chosen => match ports::ask().await {
                Ok(port) => PortChoice::Given(port),
                Err(_) => return,
            },
        };
        serial.connect(choice).await.ok();
    }

    async fn write(self: Rc<Self>, port: SerialPort, image: Image, running: Option<Hello>) {
        self.runner.serial().disconnect().await;
        let mut port = LoaderPort::new(port);
        let outcome = install(&mut port, &image, running.as_ref(), &mut Watcher(&self)).await;
        self.state.borrow_mut().loader_error = port.error.clone();
        self.send(SetupEvent::Written(outcome.map(drop)));
    }

    fn store(&self, settings: &Settings) -> bool {
        let serial = self.runner.serial();
        if let Some(practice) = serial.port().as_ref().and_then(PracticePort::of) {
            practice.ask(&DeskRequest::Store(settings.to_bytes().into()));
            return true;
        }
        let board = serial.port().zip(serial.inspect(Mirror::hello).flatten());
        board.is_some_and(|(port, hello)| sketch::save(&port, &hello, settings))
    }

    async fn copy(self: Rc<Self>, note: Note) {
        let text = match note {
            Note::ForAdministrator => diagnostics::note_for_administrator(),
            Note::Diagnostics => {
                let state = self.state.borrow();
                diagnostics::report(&self.runner, &state.setup, &state.loader_error)
            }
        };
        let is_copied = web::copy(&text).await;
        self.send(SetupEvent::Copied(if is_copied { Ok(()) } else { Err(text) }));
    }
}

/// Listens for the user leaving the page, and for ports that are unplugged while they are closed.
fn listen(driver: &Weak<Driver>) -> Vec<EventListener> {
    let (this, options) = (driver.clone(), EventListenerOptions::enable_prevent_default());
    let leaving =
        EventListener::new_with_options(&window(), "beforeunload", options, move |event| {
            if this.upgrade().is_some_and(|this| this.state.borrow().setup.has_work_in_hand()) {
                event.prevent_default();
            }
        });
    let this = driver.clone();
    let unplugging = ports::serial().map(|serial| {
        EventListener::new(&serial, "disconnect", move |event| {
            let (Some(this), Some(port)) = (this.upgrade(), event.target()) else { return };
            let id = this.state.borrow_mut().ports.retire(port.unchecked_ref());
            id.into_iter().for_each(|id| this.send(SetupEvent::Unplugged(id)));
        })
    });
    unplugging.into_iter().chain([leaving]).collect()
}

struct Watcher<'a>(&'a Rc<Driver>);

impl InstallObserver for Watcher<'_> {
    fn report(&mut self, progress: Progress) {
        self.0.send(SetupEvent::Progress(progress));
    }

    fn is_cancelled(&self) -> bool {
        self.0.state.borrow().is_stopping
    }
}
