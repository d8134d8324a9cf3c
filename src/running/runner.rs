//! Runs one session against the page's clock.

use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use snakewire_engine::{Event, Input, Millis, Outcome, Scene};
use snakewire_play::{Options, Session};
use yew::Callback;

use super::audio;
use super::records::share_best;
use super::subscribers::{Subscribers, Subscription};
use crate::serial::{Client, SerialEvent};
use crate::web;

/// A listener that makes the next move would overflow the stack in a long game. Beyond this depth,
/// events wait until it has returned.
const MOST_NESTING: u8 = 8;

/// What a runner tells its subscribers.
#[derive(Clone, Copy, PartialEq)]
pub enum RunnerEvent {
    /// Something happened in the game.
    Game(Event),
    /// There is a new picture.
    Frame,
    /// The options were replaced.
    Options,
    /// The board's connection changed.
    Connection,
    /// The board's stick or buttons changed.
    Reading,
    /// The board's free pins have been read afresh.
    Survey,
    /// Anything may have changed, and has now come to rest. This follows each of the others.
    Settled,
}

/// Runs one session. It outlives the components that show it, so that an element can be moved.
pub struct Runner {
    serial: Rc<Client>,
    state: RefCell<State>,
}

struct State {
    session: Box<Session>,
    timer: Option<Timeout>,
    subscribers: Subscribers<RunnerEvent>,
    /// Whether it is in view on its own display, and on a practice board's. The clock runs only then.
    is_on_screen: bool,
    is_on_board: bool,
    /// Whether the user's system asks for no blinking.
    is_calm: bool,
    /// Whether it is only an illustration, which makes no sound.
    is_silent: bool,
    /// Whether somebody has steered this game, and so is playing it and not only watching.
    is_steered: bool,
    /// Whether a snake moves by itself until each new game is started.
    has_demo: bool,
    /// How many subscribers are running, each called from within the one before.
    nesting: u8,
    /// The code of the last finished game's replay, which is slow to work out for a long one.
    replay_code: Option<Rc<str>>,
}

impl PartialEq for Runner {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

fn new_session(options: Options) -> Box<Session> {
    let mut session = Session::new(options, web::random_seed(), web::now());
    share_best(&mut session);
    session
}

impl Runner {
    /// A runner that waits until a player shows it.
    pub fn new(options: Options) -> Rc<Self> {
        let state = State {
            session: new_session(options),
            timer: None,
            subscribers: Subscribers::new(),
            is_on_screen: false,
            is_on_board: false,
            is_calm: false,
            is_silent: false,
            is_steered: false,
            has_demo: false,
            nesting: 0,
            replay_code: None,
        };
        let runner = Rc::new_cyclic(|this: &Weak<Self>| {
            let this = this.clone();
            let serial = Client::new(Callback::from(move |event| {
                if let Some(this) = this.upgrade() {
                    this.handle_serial(event);
                }
            }));
            Self { serial, state: RefCell::new(state) }
        });
        runner.catch_up();
        runner
    }

    /// Tells `callback` of each event. It may call back into the runner.
    pub fn subscribe(&self, callback: Callback<RunnerEvent>) -> Subscription<RunnerEvent> {
        self.state.borrow_mut().subscribers.add(callback)
    }

    /// This game's way to the board.
    pub fn serial(&self) -> &Rc<Client> {
        &self.serial
    }

    /// The session, to read. Let go of it before changing anything here.
    pub fn session(&self) -> Ref<'_, Session> {
        Ref::map(self.state.borrow(), |state| &*state.session)
    }

    /// The options in force.
    pub fn options(&self) -> Options {
        self.session().options().clone()
    }

    /// The code of the last finished game's replay.
    pub fn replay_code(&self) -> Option<Rc<str>> {
        self.state.borrow().replay_code.clone()
    }

    /// Whether anybody can see the game.
    pub fn is_visible(&self) -> bool {
        let state = self.state.borrow();
        state.is_on_screen || state.is_on_board
    }

    /// Whether the snake is on the move, by the clock.
    pub fn is_running(&self) -> bool {
        let session = self.session();
        matches!(session.console().scene(), Scene::Playing | Scene::Dark)
            && !session.console().is_manual()
    }

    /// Whether somebody has steered this game.
    pub fn is_steered(&self) -> bool {
        self.state.borrow().is_steered
    }

    /// Changes the options. The game goes on if only its look changes.
    pub fn set_options(self: &Rc<Self>, options: Options) {
        {
            let state = &mut *self.state.borrow_mut();
            if !state.session.restyle(&options) {
                (state.session, state.replay_code) = (new_session(options), None);
                state.session.set_calm(state.is_calm);
            }
        }
        self.offer_demo();
        self.catch_up();
        self.announce(RunnerEvent::Options);
    }

    /// From now on, shows a moving snake in place of each title.
    pub fn show_demos(self: &Rc<Self>) {
        self.state.borrow_mut().has_demo = true;
        self.offer_demo();
        self.catch_up();
    }

    /// A board shows its title, so that its owner can compare the two displays.
    fn offer_demo(&self) {
        let has_board = self.serial.status().holds_port();
        let state = &mut *self.state.borrow_mut();
        if has_board {
            state.session.stop_demo();
        } else if state.has_demo && !state.is_calm && !state.session.is_demo() {
            state.session.start_demo(web::now());
        }
    }

    /// Changes one rule as the rules panel does, or says why not.
    pub fn set_rule(self: &Rc<Self>, name: &str, value: &str) -> Result<(), String> {
        self.set_options(self.options().with(name, value)?);
        Ok(())
    }

    /// Does something to the session at the present time, and then whatever follows from it.
    pub fn change<T>(self: &Rc<Self>, action: impl FnOnce(&mut Session, Millis) -> T) -> T {
        let result = action(&mut self.state.borrow_mut().session, web::now());
        self.catch_up();
        result
    }

    /// The same as a callback, for a button or a field.
    pub fn callback<E>(
        self: &Rc<Self>,
        action: impl Fn(&mut Session, Millis, E) + 'static,
    ) -> Callback<E> {
        let this = Rc::clone(self);
        Callback::from(move |event| this.change(|session, now| action(session, now, event)))
    }

    /// Acts on a key, a touch, a gamepad or a call.
    pub fn input(self: &Rc<Self>, input: Input) {
        self.change(|session, now| session.handle_input(input, now));
        self.state.borrow_mut().is_steered |= input != Input::Press;
    }

    /// Acts on Space or a tap.
    pub fn press(self: &Rc<Self>) {
        self.change(Session::press);
    }

    /// Pauses a game that a person is playing.
    pub fn pause(self: &Rc<Self>) {
        self.change(Session::pause);
    }

    /// Starts or stops the clock. A game that goes out of sight is paused.
    pub fn set_visible(self: &Rc<Self>, is_visible: bool) {
        self.change_view(|state| state.is_on_screen = is_visible);
    }

    /// Says whether a practice board that mirrors the game is in view, which counts as the same.
    pub fn set_seen_on_board(self: &Rc<Self>, is_seen: bool) {
        self.change_view(|state| state.is_on_board = is_seen);
    }

    fn change_view(self: &Rc<Self>, change: impl FnOnce(&mut State)) {
        let was_visible = self.is_visible();
        change(&mut self.state.borrow_mut());
        if was_visible && !self.is_visible() { self.pause() } else { self.catch_up() }
    }

    /// Leaves out every tone.
    pub fn set_silent(&self, is_silent: bool) {
        self.state.borrow_mut().is_silent = is_silent;
    }

    /// See [`Self::set_calm`].
    pub fn is_calm(&self) -> bool {
        self.state.borrow().is_calm
    }

    /// Leaves out blinking and flashing, in this game and those that follow.
    pub fn set_calm(self: &Rc<Self>, is_calm: bool) {
        self.state.borrow_mut().is_calm = is_calm;
        self.change(|session, _| session.set_calm(is_calm));
    }

    fn handle_serial(self: &Rc<Self>, event: SerialEvent) {
        match event {
            SerialEvent::Status => {
                self.offer_demo();
                self.show_frame();
                self.arm_timer();
                self.serial.show(self.session().frame());
                self.send_heading();
                self.announce(RunnerEvent::Connection);
            }
            SerialEvent::ControlsLost => self.pause(),
            // The board's controls may not start a game that nobody can see.
            SerialEvent::Input(input) => {
                if self.is_visible() || self.session().console().is_manual() {
                    self.input(input);
                }
            }
            SerialEvent::Reading => self.announce(RunnerEvent::Reading),
            SerialEvent::Survey => self.emit(RunnerEvent::Survey),
        }
    }

    fn catch_up(self: &Rc<Self>) {
        self.show_frame();
        self.arm_timer();
        // One at a time, with nothing borrowed, since a subscriber may change the game in turn.
        while let Some(event) = self.next_event() {
            self.state.borrow_mut().nesting += 1;
            self.act_on(event);
            self.state.borrow_mut().nesting -= 1;
            self.show_frame();
        }
        self.send_heading();
        self.emit(RunnerEvent::Settled);
    }

    fn next_event(&self) -> Option<Event> {
        let mut state = self.state.borrow_mut();
        (state.nesting < MOST_NESTING).then(|| state.session.poll_event())?
    }

    fn show_frame(&self) {
        if self.state.borrow_mut().session.refresh_frame() {
            // The board first: its bytes have the longer way to go.
            self.serial.show(self.session().frame());
            self.emit(RunnerEvent::Frame);
        }
    }

    fn send_heading(&self) {
        self.serial.set_heading(self.session().console().intended_heading());
    }

    fn act_on(&self, event: Event) {
        match event {
            Event::Tone(tone) if !audio::is_muted() && !self.state.borrow().is_silent => {
                audio::play(tone);
                self.serial.play(tone);
            }
            Event::Started(_) => self.state.borrow_mut().is_steered = false,
            Event::Ate(_) => share_best(&mut self.state.borrow_mut().session),
            Event::Over(outcome, _) => {
                let state = &mut *self.state.borrow_mut();
                if outcome == Outcome::Lost && state.session.is_played() {
                    audio::buzz();
                }
                share_best(&mut state.session);
                let code = state.session.finished().and_then(|replay| replay.encode());
                state.replay_code = code.map(Rc::from);
            }
            _ => {}
        }
        self.emit(RunnerEvent::Game(event));
    }

    fn arm_timer(self: &Rc<Self>) {
        let (state, this) = (&mut *self.state.borrow_mut(), Rc::clone(self));
        let due = state.session.poll_timeout().filter(|_| state.is_on_screen || state.is_on_board);
        state.timer = due.map(|due| {
            Timeout::new(web::time_until(due), move || this.change(Session::handle_timeout))
        });
    }

    fn announce(&self, event: RunnerEvent) {
        self.emit(event);
        self.emit(RunnerEvent::Settled);
    }

    fn emit(&self, event: RunnerEvent) {
        let subscribers = self.state.borrow().subscribers.list();
        subscribers.iter().for_each(|subscriber| subscriber.emit(event));
    }
}
