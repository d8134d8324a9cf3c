//! The Board panel as a state machine: events go in, and effects come out.
//!
//! It keeps six promises, which `tests/machine/promises.rs` holds it to:
//!
//! 1. A write needs a yes that was given for this connection to this board, and the question
//!    names what is lost.
//! 2. The page's rules change only when the user changes them, or agrees.
//! 3. A calibration that was made or read is saved, or the user is told before it goes.
//! 4. What is installed is what was last chosen.
//! 5. Every message is true now.
//! 6. Every state has a way on and a way back, and Cancel always works.

mod actions;
mod attached;
mod checking;
mod drafts;
mod editing;
mod event;
mod job;
mod practising;
mod presence;
mod step;
mod wirings;
mod writing;

pub use event::{Action, Adjustment, Dial, Effect, Note, SetupEvent, WhichPort};
pub use presence::{Greeting, PortInfo, PortKind, Presence, Trouble};

pub(crate) use attached::Attached;
pub(crate) use drafts::Draft;
pub(crate) use job::{Job, Occupant, Plan, Purpose};
pub(crate) use step::Step;

use std::rc::Rc;

use snakewire_engine::Millis;
use snakewire_flash::{Board, Image, System};
use snakewire_play::Options;

use crate::Build;
use crate::editor::{Editor, Reach};

/// A stick that keeps still sends no news, so during a check time has to pass by itself.
const TICK_MS: Millis = 200;

/// How the last action went. It is shown until anything else happens.
pub(crate) enum News {
    Done(Purpose),
    NotStored,
    /// The panel has changed the page's game from this one.
    GameChanged(Box<Options>),
    Downloaded(Board),
    NoFirmware,
    Copied,
    /// The clipboard would not take this text.
    NotCopied(String),
}

/// Takes a board from blank to mirroring the game, and on to playing it alone.
///
/// It outlives the panel, so that closing that stops nothing. After each [`Setup::handle`], carry
/// out the effects in order and show [`Setup::screen`].
#[derive(Default)]
pub struct Setup {
    pub(crate) game: Options,
    /// Why this browser can reach no board, if that is known before trying.
    pub(crate) obstacle: Option<Trouble>,
    pub(crate) system: Option<System>,
    pub(crate) build: Option<&'static Build>,
    pub(crate) presence: Presence,
    pub(crate) board: Option<Attached>,
    pub(crate) step: Step,
    /// A wiring that is being described. It outlasts the install that it may need on the way.
    pub(crate) editor: Option<Editor>,
    pub(crate) drafts: Vec<Draft>,
    pub(crate) news: Option<News>,
    /// Whether one board after another is being given the page's game.
    pub(crate) is_class: bool,
    /// The kind of port whose board took an install and then said nothing.
    pub(crate) stayed_silent: Option<PortKind>,
    pub(crate) shows_help: bool,
    pub(crate) now: Millis,
    has_met_a_board: bool,
    images: Vec<Rc<Image>>,
    effects: Vec<Effect>,
}

impl Setup {
    /// Starts with the page's game, and with the reason why no board can be reached, if any.
    pub fn new(game: Options, system: Option<System>, obstacle: Option<Trouble>) -> Self {
        Self { game, system, obstacle, ..Self::default() }
    }

    /// Takes what has happened, and gives what to do about it.
    pub fn handle(&mut self, event: SetupEvent, now: Millis) -> Vec<Effect> {
        self.now = now;
        match event {
            SetupEvent::Action(action) => self.act(action),
            SetupEvent::Closed => self.handle_closed(),
            SetupEvent::Game(game) => self.handle_game(*game),
            SetupEvent::Presence(presence) => self.handle_presence(*presence),
            SetupEvent::Unplugged(id) => self.handle_unplugged(id),
            SetupEvent::Reading(reading, thresholds) => {
                if let Some(board) = &mut self.board {
                    (board.reading, board.thresholds) = (reading, thresholds);
                }
                self.watch_stick();
            }
            SetupEvent::Survey(survey) => self.handle_survey(&survey),
            SetupEvent::Timeout => self.watch_stick(),
            SetupEvent::Fetched(board, image) => self.handle_fetched(board, image),
            SetupEvent::MicroPython(is_there) => self.handle_micropython(is_there),
            SetupEvent::Progress(latest) => {
                if let Step::Writing { progress, .. } = &mut self.step {
                    *progress = latest;
                }
            }
            SetupEvent::Written(outcome) => self.handle_written(outcome),
            SetupEvent::Stored(is_stored) => self.handle_stored(is_stored),
            SetupEvent::Copied(outcome) => {
                self.news = Some(outcome.map_or_else(News::NotCopied, |()| News::Copied));
            }
        }
        std::mem::take(&mut self.effects)
    }

    /// When to send [`SetupEvent::Timeout`] if nothing happens sooner.
    pub fn poll_timeout(&self) -> Option<Millis> {
        matches!(self.step, Step::Checking(_)).then(|| self.now.wrapping_add(TICK_MS))
    }

    /// Whether an installer has the port, which nothing else may then open.
    pub const fn holds_port(&self) -> bool {
        self.step.holds_port()
    }

    /// Whether the keys belong to the panel, and must not start the game.
    pub fn holds_keys(&self) -> bool {
        self.shows_help || self.is_testing()
    }

    /// Whether the board shows a test picture in place of the game.
    pub fn is_testing(&self) -> bool {
        matches!(self.step, Step::Checking(_))
            || self.editor.as_ref().is_some_and(|editor| editor.reach == Reach::Board)
    }

    /// Whether leaving the page now would stop a write, or lose settings that no board has.
    pub fn has_work_in_hand(&self) -> bool {
        matches!(self.step, Step::Writing { .. })
            || self.is_testing()
            || !self.drafts.is_empty()
            || self.board.as_ref().is_some_and(Attached::is_unsaved)
    }

    fn handle_game(&mut self, game: Options) {
        if !game.is_same_game(&self.game) {
            self.news = None;
        }
        // A yes to a wiring is a yes to the one that is shown.
        if game.wiring != self.game.wiring && matches!(self.step, Step::Proposing(_)) {
            self.step = Step::Idle;
        }
        self.game = game;
    }

    fn set_game(&mut self, game: Options) {
        let before = std::mem::replace(&mut self.game, game.clone());
        self.news = (!before.is_same_game(&game)).then(|| News::GameChanged(before.into()));
        self.effects.push(Effect::SetGame(game));
    }

    fn handle_closed(&mut self) {
        self.end_check();
        self.pause_editing();
        if matches!(self.step, Step::Asking(_) | Step::Builds | Step::Proposing(_)) {
            self.step = Step::Idle;
        }
        (self.news, self.shows_help, self.is_class) = (None, false, false);
    }
}
