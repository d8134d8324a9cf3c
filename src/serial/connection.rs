//! One spell of mirroring, from opening the port to closing it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Function, Promise};
use snakewire_engine::Millis;
use snakewire_link::{BAUD, Mirror, OtherProgram, Reading, State};
use wasm_bindgen::JsValue;
use web_sys::SerialPort;

use super::{Status, Wire, sketch};
use crate::player::{Notice, Runner};
use crate::web;

const OPEN_RETRY_MS: u32 = 500;
const ESP32_RESET_MS: u32 = 100;

/// What the player shows of the link, to tell when it has changed.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shown {
    panel: Option<snakewire_link::Panel>,
    oled_missing: bool,
}

pub(super) struct Connection {
    pub port: SerialPort,
    pub mirror: RefCell<Box<Mirror>>,
    /// The game that the board mirrors; `None` once it has been let go.
    pub owner: RefCell<Option<Rc<Runner>>>,
    pub status: Cell<Status>,
    /// Whether the board's controls steer the game. They do not while they are being calibrated.
    pub steers: Cell<bool>,
    /// The browser's own words for the last failure to open.
    pub error: RefCell<JsValue>,
    wire: RefCell<Option<Rc<Wire>>>,
    timer: RefCell<Option<Timeout>>,
    /// Why it is ending, once it is.
    ending: Cell<Option<Status>>,
    waiting: RefCell<Vec<Function>>,
    shown: Cell<Shown>,
    /// The stick and buttons, and where the stick rests.
    reading: Cell<(Option<Reading>, [Option<u16>; 2])>,
    was_reset: Cell<bool>,
}

impl Connection {
    pub fn new(port: SerialPort, owner: &Rc<Runner>) -> Rc<Self> {
        Rc::new(Self {
            port,
            mirror: Box::new(Mirror::new(0)).into(),
            owner: Some(Rc::clone(owner)).into(),
            status: Status::Opening.into(),
            steers: true.into(),
            error: JsValue::UNDEFINED.into(),
            wire: None.into(),
            timer: None.into(),
            ending: None.into(),
            waiting: Vec::new().into(),
            shown: Cell::default(),
            reading: Cell::default(),
            was_reset: false.into(),
        })
    }

    /// Runs until the port is closed again, and gives the reason.
    pub async fn run(self: &Rc<Self>, tries: u8) -> Status {
        let Some(wire) = self.open(tries).await else {
            return self.ending.get().unwrap_or(Status::Busy);
        };
        // Both lines on is the one idle state that suits every board.
        wire.set_signals(Some(true), Some(true)).await;
        **self.mirror.borrow_mut() = Mirror::new(web::now());
        if self.ending.get().is_none() {
            self.wire.replace(Some(Rc::clone(&wire)));
            self.show();
            self.catch_up();
            while let Some(bytes) = wire.read().await {
                self.tell_heading();
                self.handle_bytes(&bytes);
                self.catch_up();
            }
        }
        self.wire.take();
        self.timer.take();
        wire.close().await;
        self.ending.get().unwrap_or(Status::Unplugged)
    }

    /// Asks [`Self::run`] to end.
    pub fn end(&self, reason: Status) {
        self.ending.set(Some(reason));
        self.timer.take();
        if let Some(wire) = self.wire.take() {
            if self.status.get() == Status::Connected {
                drop(wire.write(self.mirror.borrow_mut().close(web::now())));
            }
            wire.stop_reading();
        }
    }

    pub fn is_live(&self) -> bool {
        self.status.get().holds_port() && self.ending.get().is_none()
    }

    pub fn is_owned_by(&self, runner: &Runner) -> bool {
        self.owner.borrow().as_deref() == Some(runner)
    }

    /// Resolves at the next change of status.
    pub fn changed(&self) -> Promise {
        Promise::new(&mut |resolve, _| self.waiting.borrow_mut().push(resolve))
    }

    pub fn set_status(&self, status: Status) {
        self.status.set(status);
        for resolve in self.waiting.take() {
            resolve.call0(&JsValue::UNDEFINED).ok();
        }
        let Some(owner) = self.owner.borrow().clone() else { return };
        if matches!(status, Status::Silent | Status::Unplugged) {
            owner.pause();
        }
        owner.status.set(status);
        owner.notify(Notice::Connection);
    }

    /// Sends the owner's picture.
    #[inline(never)]
    pub fn show(self: &Rc<Self>) {
        if let Some(owner) = self.owner.borrow().as_ref() {
            self.change(&mut |mirror, _| mirror.set_frame(owner.session().frame()));
        }
    }

    /// Does something to the link, and writes whatever follows from it.
    #[inline(never)]
    pub fn change(self: &Rc<Self>, action: &mut dyn FnMut(&mut Mirror, Millis)) {
        let (mut mirror, now) = (self.mirror.borrow_mut(), web::now());
        action(&mut mirror, now);
        let Some(wire) = self.wire.borrow().clone() else { return };
        let bytes = mirror.poll_transmit(now);
        if !bytes.is_empty() {
            drop(wire.write(bytes));
        }
        let this = Rc::clone(self);
        let timer = mirror
            .poll_timeout()
            .map(|due| Timeout::new(web::time_until(due), move || this.catch_up()));
        self.timer.replace(timer);
    }

    /// A port is often busy for a moment after plugging in, while the system looks for a modem.
    async fn open(&self, tries: u8) -> Option<Rc<Wire>> {
        for tried in 0..tries {
            if tried > 0 {
                TimeoutFuture::new(OPEN_RETRY_MS).await;
            }
            if self.ending.get().is_some() {
                break;
            }
            match Wire::open(&self.port, BAUD).await {
                Ok(wire) => return Some(Rc::new(wire)),
                // Older browsers have no such property, and there it looks like a busy port.
                Err(_) if web::property(&self.port, "connected") == false => {
                    self.ending.set(self.ending.get().or(Some(Status::Unplugged)));
                    break;
                }
                Err(error) => {
                    // It is open already, at a speed that there is no way to ask for.
                    if web::property(&error, "name") == "InvalidStateError" {
                        Wire::reclaim(&self.port).await;
                    }
                    self.error.replace(error);
                }
            }
        }
        None
    }

    fn handle_bytes(&self, bytes: &[u8]) {
        let mut mirror = self.mirror.borrow_mut();
        let is_new = mirror.settings().is_none();
        mirror.handle_bytes(bytes, web::now());
        if is_new && let Some(kept) = mirror.hello().and_then(|it| sketch::load(&self.port, &it)) {
            mirror.set_settings(kept);
        }
    }

    fn tell_heading(&self) {
        if let Some(owner) = self.owner.borrow().as_ref() {
            self.mirror.borrow_mut().set_heading(owner.session().console().intended_heading());
        }
    }

    fn catch_up(self: &Rc<Self>) {
        self.change(&mut |_, _| {});
        let Some(owner) = self.owner.borrow().clone().filter(|_| self.is_live()) else { return };
        self.follow_link();
        while let Some(input) = self.next_input() {
            if self.steers.get() {
                owner.board_input(input);
            }
        }
        let reading = (self.mirror.borrow().reading(), self.mirror.borrow().centre());
        if self.reading.replace(reading) != reading {
            owner.notify(Notice::Reading);
        }
    }

    fn next_input(&self) -> Option<snakewire_engine::Input> {
        self.mirror.borrow_mut().poll_input()
    }

    fn follow_link(&self) {
        let mirror = self.mirror.borrow();
        let (state, other_program) = (mirror.state(), mirror.other_program());
        let shown = Shown { panel: mirror.panel(), oled_missing: mirror.is_oled_missing() };
        drop(mirror);
        if other_program == Some(OtherProgram::Esp32Loader) && !self.was_reset.replace(true) {
            self.wire
                .borrow()
                .iter()
                .cloned()
                .for_each(|wire| web::spawn(Box::pin(reset_esp32(wire))));
        }
        let status = match state {
            State::Searching | State::Closed => Status::Waiting,
            State::Connected => Status::Connected,
            State::Lost => Status::Silent,
            State::NoAnswer => return self.end(Status::NoAnswer(other_program)),
            State::OtherVersion => return self.end(Status::OtherVersion),
        };
        if self.shown.replace(shown) != shown || self.status.get() != status {
            self.set_status(status);
        }
    }
}

/// Opening a port can leave an ESP32 in its ROM loader. RTS alone holds it in reset.
async fn reset_esp32(wire: Rc<Wire>) {
    for (dtr, rts) in [(false, true), (false, false), (true, true)] {
        wire.set_signals(Some(dtr), Some(rts)).await;
        TimeoutFuture::new(ESP32_RESET_MS).await;
    }
}
