//! What `<snake-game>` loads on demand. `static/snakewire.js` defines the element and calls this.

mod clicks;
mod convert;
mod mount;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Error, Function, Promise};
use snakewire::panels::PlayerWithPanelsProps;
use snakewire::player::Placement;
use snakewire::running::{Runner, RunnerEvent, Subscription};
use snakewire::serial::PortChoice;
use snakewire_engine::Input;
use snakewire_play::{Options, Session, input_named};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::{Element, SerialPort};
use yew::Callback;

use crate::clicks::ClickWatch;
use crate::mount::Mount;

fn main() {}

/// The player's style sheet. It travels inside the download, so a page needs to allow no other.
#[wasm_bindgen]
pub fn styles() -> String {
    include_str!(env!("SNAKEWIRE_STYLES")).into()
}

/// One element's game. It holds no part of the page while it is not mounted.
#[wasm_bindgen]
pub struct EmbeddedGame {
    runner: Rc<Runner>,
    state: RefCell<State>,
    _events: Subscription<RunnerEvent>,
}

#[derive(Default)]
struct State {
    mount: Option<Mount>,
    clicks: Option<ClickWatch>,
    /// The options that the attributes last asked for, which a reader may since have changed.
    asked: Option<Options>,
}

#[wasm_bindgen]
impl EmbeddedGame {
    /// A game of the default edition, which hands its events to `dispatch`.
    #[wasm_bindgen(constructor)]
    pub fn new(dispatch: Function) -> Self {
        let runner = Runner::new(Options::default());
        Self { _events: pass_events_on(&runner, dispatch), runner, state: RefCell::default() }
    }

    /// Takes the element's attributes as `[name, value]` pairs, or says what is wrong with them.
    pub fn configure(&self, attributes: JsValue) -> Option<String> {
        let pairs: Vec<_> = serde_wasm_bindgen::from_value(attributes).unwrap_throw();
        let options = match Options::parse(&pairs) {
            Ok(options) => options,
            Err(message) => return Some(message),
        };
        let before = self.state.borrow_mut().asked.replace(options.clone());
        if before.is_some_and(|before| before.is_same_game(&options)) {
            self.runner.set_options(self.runner.options().styled_like(&options));
        } else {
            self.runner.set_options(options);
        }
        None
    }

    /// Shows the game in `root`. `site` is the address of the full page, if there is one.
    pub fn mount(&self, root: Element, site: Option<String>) {
        let placement = Placement::Article { site: site.map(Into::into) };
        let shown = PlayerWithPanelsProps { runner: Rc::clone(&self.runner), placement };
        let state = &mut *self.state.borrow_mut();
        state.clicks = Some(ClickWatch::new(&self.runner));
        state.mount.get_or_insert_with(|| Mount::in_parent(&root)).show(shown);
    }

    /// Frees the timers, the listeners and the port. The game itself is kept, paused.
    pub fn unmount(&self) {
        self.state.borrow_mut().clicks = None;
        let mount = self.state.borrow_mut().mount.take();
        if let Some(mount) = mount {
            mount.put_away();
        }
        self.runner.serial().release();
    }

    /// See docs/embedding.md, as for the members below.
    pub fn start(&self, options: JsValue) -> Result<(), Error> {
        let start = convert::start(options)?;
        let started = self.runner.change(|session, now| session.start(start, now));
        started.map_err(|message| Error::new(&message))
    }

    /// One input, by name.
    pub fn input(&self, name: &str) -> Result<(), Error> {
        let input = input_named(name).map_err(|message| Error::new(&message))?;
        if input == Input::Press
            && self.state.borrow().clicks.iter().any(ClickWatch::found_it_running)
        {
            self.runner.pause();
        } else {
            self.runner.input(input);
        }
        Ok(())
    }

    /// One move.
    pub fn step(&self) {
        self.runner.change(Session::step);
    }

    /// The snake, the food and the score.
    pub fn state(&self) -> JsValue {
        convert::state(self.runner.session().game())
    }

    /// The picture.
    pub fn frame(&self) -> JsValue {
        convert::frame(self.runner.session().frame())
    }

    /// Resolves once the board has answered.
    pub fn connect(&self, port: Option<SerialPort>) -> Promise {
        let serial = Rc::clone(self.runner.serial());
        future_to_promise(async move {
            match serial.connect(port.map_or(PortChoice::Ask, PortChoice::Given)).await {
                Ok(()) => Ok(JsValue::UNDEFINED),
                Err(status) => Err(Error::new(status.advice()).into()),
            }
        })
    }

    /// Resolves once the port is free.
    pub fn disconnect(&self) -> Promise {
        let serial = Rc::clone(self.runner.serial());
        future_to_promise(async move {
            serial.disconnect().await;
            Ok(JsValue::UNDEFINED)
        })
    }
}

fn pass_events_on(runner: &Rc<Runner>, dispatch: Function) -> Subscription<RunnerEvent> {
    let (watched, told) = (Rc::clone(runner), Cell::new(""));
    runner.subscribe(Callback::from(move |event| {
        // A script hears "connecting" once, though that has several steps.
        let status = watched.serial().status();
        let is_repeat = event == RunnerEvent::Connection
            && told.replace(status.name()) == status.name()
            && status.holds_port();
        if !is_repeat && let Some(event) = convert::event(&watched, event) {
            dispatch.call1(&JsValue::UNDEFINED, &event).ok();
        }
    }))
}
