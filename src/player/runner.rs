//! Gives a session what it lacks: a clock, a canvas, a speaker, storage and a board.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use snakewire_engine::{Event, Input, Millis};
use snakewire_play::{Options, Part, Session};
use yew::Callback;

use super::audio;
use super::screen::Screen;
use super::summary::{Summary, summarise};
use crate::{serial, storage, web};

/// A listener that makes the next move would overflow the stack in a long game. Beyond this depth,
/// events wait until it has returned.
const MOST_NESTING: u8 = 8;

/// What a runner tells the page or element that made it.
#[derive(Clone, Copy, PartialEq)]
pub enum Notice {
    /// Something happened in the game.
    Game(Event),
    /// The options changed from within: in the rules panel, say.
    Options,
    /// The board's connection changed.
    Connection,
    /// The board's stick or buttons changed.
    Reading,
}

/// Runs one session. It outlives its [`Player`](super::Player), so that an element can be moved.
pub struct Runner {
    session: RefCell<Box<Session>>,
    timer: RefCell<Option<Timeout>>,
    summary: RefCell<Option<Summary>>,
    listener: RefCell<Callback<Notice>>,
    /// Whether anybody can see it. The clock runs only then.
    visible: Cell<bool>,
    /// How many listeners are running, each called from within the one before.
    nesting: Cell<u8>,
    pub(super) screen: RefCell<Option<Screen>>,
    pub(super) render: RefCell<Callback<()>>,
    /// The code of the last finished game's replay.
    pub(super) replay_code: RefCell<Option<String>>,
    /// Why the rules panel refused its last change.
    pub(crate) refusal: RefCell<Option<String>>,
    pub(crate) status: Cell<serial::Status>,
    /// Whether connecting was asked for more recently than disconnecting.
    pub(crate) wants_board: Cell<bool>,
}

impl PartialEq for Runner {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Leaves the session and the storage both with the better of their best scores.
fn share_best(session: &mut Session) {
    session.raise_best(storage::trade_best(session.options(), session.best()));
}

fn new_session(options: Options) -> Box<Session> {
    let mut session = Session::new(options, web::random_seed(), web::now());
    share_best(&mut session);
    session.set_calm(super::attention::prefers_calm());
    session
}

impl Runner {
    /// A runner that waits until a player shows it.
    pub fn new(options: Options) -> Rc<Self> {
        let runner = Rc::new(Self {
            session: new_session(options).into(),
            timer: None.into(),
            summary: None.into(),
            listener: Callback::noop().into(),
            visible: false.into(),
            nesting: 0.into(),
            screen: None.into(),
            render: Callback::noop().into(),
            replay_code: None.into(),
            refusal: None.into(),
            status: serial::Status::Closed.into(),
            wants_board: false.into(),
        });
        runner.catch_up();
        runner
    }

    /// Says whom to tell. The listener may call back into the runner.
    pub fn listen(&self, listener: Callback<Notice>) {
        self.listener.replace(listener);
    }

    /// The session, to read. Let go of it before calling anything else here.
    pub fn session(&self) -> Ref<'_, Box<Session>> {
        self.session.borrow()
    }

    /// The options in force.
    pub fn options(&self) -> Options {
        self.session().options().clone()
    }

    /// Changes the options. The game goes on if only its look changes.
    pub fn set_options(self: &Rc<Self>, options: Options) {
        if !self.session.borrow_mut().restyle(&options) {
            self.session.replace(new_session(options));
            self.replay_code.take();
        }
        self.refusal.take();
        self.summary.take();
        self.catch_up();
        self.notify(Notice::Options);
    }

    /// Changes one rule as the rules panel does, or notes why not.
    pub fn set_rule(self: &Rc<Self>, name: &str, value: &str) {
        match self.options().with(name, value) {
            Ok(options) => self.set_options(options),
            Err(refusal) => {
                self.refusal.replace(Some(refusal));
                self.notify(Notice::Options);
            }
        }
    }

    /// Does something to the session at the present time, and then whatever follows from it.
    pub fn change(self: &Rc<Self>, action: &mut dyn FnMut(&mut Session, Millis)) {
        action(&mut self.session.borrow_mut(), web::now());
        self.catch_up();
    }

    /// Acts on a key, a touch, a gamepad or a call.
    pub fn input(self: &Rc<Self>, input: Input) {
        self.change(&mut |session, now| session.handle_input(input, now));
    }

    /// Acts on the board's controls, which may not start a game that nobody can see.
    pub(crate) fn board_input(self: &Rc<Self>, input: Input) {
        if self.visible.get() || self.session().console().is_manual() {
            self.input(input);
        }
    }

    /// Pauses a game that a person is playing.
    pub fn pause(self: &Rc<Self>) {
        self.change(&mut Session::pause);
    }

    /// A callback for a button that does something to the session.
    pub fn on_click(
        self: &Rc<Self>,
        action: fn(&mut Session, Millis),
    ) -> Callback<yew::MouseEvent> {
        let runner = Rc::clone(self);
        Callback::from(move |_| runner.change(&mut { action }))
    }

    pub(super) fn set_visible(self: &Rc<Self>, visible: bool) {
        if self.visible.replace(visible) && !visible { self.pause() } else { self.catch_up() }
    }

    /// Tells the listener, and renders the player again unless it does not show such things.
    pub(crate) fn notify(&self, notice: Notice) {
        let is_shown = match notice {
            Notice::Game(_) => false,
            Notice::Reading => self.session().options().shows(Part::Inspector),
            Notice::Options | Notice::Connection => true,
        };
        if is_shown {
            self.render_again();
        }
        let listener = self.listener.borrow().clone();
        listener.emit(notice);
    }

    pub(super) fn render_again(&self) {
        let render = self.render.borrow().clone();
        render.emit(());
    }

    fn catch_up(self: &Rc<Self>) {
        self.show_frame();
        self.arm_timer();
        // One at a time, with nothing borrowed, since a listener may change the game in turn.
        while let Some(event) = self.next_event() {
            self.nesting.update(|nesting| nesting + 1);
            self.act_on(event);
            self.nesting.update(|nesting| nesting - 1);
            self.show_frame();
        }
        let summary = Some(summarise(&self.session()));
        if *self.summary.borrow() != summary {
            self.summary.replace(summary);
            self.render_again();
        }
    }

    fn next_event(&self) -> Option<Event> {
        (self.nesting.get() < MOST_NESTING).then(|| self.session.borrow_mut().poll_event())?
    }

    fn show_frame(&self) {
        if self.session.borrow_mut().refresh_frame() {
            // The board first: its bytes have the longer way to go.
            serial::show(self);
            if let Some(screen) = self.screen.borrow_mut().as_mut() {
                screen.paint(self.session().frame());
            }
        }
    }

    fn act_on(&self, event: Event) {
        match event {
            Event::Tone(_) if audio::is_muted() => {}
            Event::Tone(tone) => {
                audio::play(tone);
                serial::play(self, tone);
            }
            Event::Ate(_) => share_best(&mut self.session.borrow_mut()),
            Event::Over(..) => {
                let mut session = self.session.borrow_mut();
                share_best(&mut session);
                self.replay_code.replace(session.finished().and_then(|replay| replay.encode()));
            }
            _ => {}
        }
        self.notify(Notice::Game(event));
    }

    fn arm_timer(self: &Rc<Self>) {
        let due = self.session().poll_timeout().filter(|_| self.visible.get());
        let runner = Rc::clone(self);
        self.timer.replace(due.map(|due| {
            Timeout::new(web::time_until(due), move || runner.change(&mut Session::handle_timeout))
        }));
    }
}
