//! What the panel shows. Each screen has a heading, few words and at most one primary button.
//!
//! A screen is worked out afresh from the state, so no message can outlast what it says.

mod check;
mod connect;
mod controls;
mod editor;
mod home;
mod item;
mod question;
mod summary;
mod wiring;
mod writing;

pub use item::{Item, LiveControls, Message, Mood, Offer, PinList, Slider, Weight};
pub use summary::Summary;

use snakewire_link::Firmware;

use crate::help::{Reader, Topic};
use crate::machine::Step;
use crate::{Action, Presence, Setup};

/// How far along the way a screen is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names are the words that the panel shows")]
pub enum Milestone {
    Build,
    Connect,
    Install,
    Check,
    Play,
}

impl Milestone {
    /// Each one in order, with its name.
    pub const ALL: [(Self, &str); 5] = [
        (Self::Build, "Build"),
        (Self::Connect, "Connect"),
        (Self::Install, "Install"),
        (Self::Check, "Check"),
        (Self::Play, "Play"),
    ];
}

/// One screen of the panel.
#[derive(Clone, PartialEq)]
pub struct SetupScreen {
    /// How far along it is. The help is not on the way.
    pub milestone: Option<Milestone>,
    /// Its heading.
    pub heading: String,
    /// How the last action went.
    pub news: Vec<Item>,
    /// What it holds, from the top.
    pub items: Vec<Item>,
    /// The way back. The screens that have none are where the way starts: they can only be closed.
    pub back: Option<Offer>,
}

impl SetupScreen {
    fn new(milestone: Milestone, heading: impl Into<String>) -> Self {
        let (news, items) = (Vec::new(), Vec::new());
        Self { milestone: Some(milestone), heading: heading.into(), news, items, back: None }
    }

    fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }

    fn say(&mut self, words: impl Into<String>) {
        self.add(Mood::Plain.says(words));
    }

    fn warn(&mut self, words: impl Into<String>) {
        self.add(Mood::Warning.says(words));
    }

    fn offer(&mut self, weight: Weight, label: impl Into<String>, action: Action) {
        self.add(weight.offer(label, action));
    }

    fn fold_tips(&mut self, title: &'static str, topic: Topic) {
        self.add(Item::Fold(title, vec![Item::Tips(topic)]));
    }

    fn with_back(self, weight: Weight, label: &str, action: Action) -> Self {
        Self { back: Some(weight.offer(label, action)), ..self }
    }
}

impl Setup {
    /// What to show now.
    pub fn screen(&self) -> SetupScreen {
        let board = self.board.as_ref().filter(|_| self.presence != Presence::Silent);
        let editor = self.editor.as_ref().filter(|_| self.presence != Presence::Silent);
        let screen = match (&self.step, board) {
            _ if self.shows_help => help(),
            (Step::Builds, _) => self.builds(),
            (Step::OtherBoard, _) => self.other_board(),
            (Step::Asking(job), _) => self.question(job),
            (Step::Failed(job, failure), _) => self.failed(job, *failure),
            (Step::Checking(check), Some(board)) => self.check(check, board),
            (Step::Proposing(wiring), Some(board)) => self.proposal(wiring, board),
            (Step::Idle, _) if let Some(editor) = editor => self.editing(editor),
            (Step::Idle, Some(board)) => self.home(board),
            (Step::Idle | Step::Checking(_) | Step::Proposing(_), None) => self.connection(),
            (step, _) => writing::working(step),
        };
        SetupScreen { news: self.news(), ..screen }
    }

    /// Who the tips are for.
    pub fn reader(&self) -> Reader {
        let attached = self.board.as_ref().map(|board| board.greeting.hello.firmware);
        let firmware = self.step.job().map(|job| job.firmware).or(attached);
        Reader { system: self.system, board: firmware.and_then(Firmware::board) }
    }
}

fn help() -> SetupScreen {
    let screen = SetupScreen::new(Milestone::Build, "Help and downloads");
    let screen = SetupScreen { milestone: None, items: vec![Item::AllHelp], ..screen };
    screen.with_back(Weight::Quiet, "Back", Action::ShowHelp(false))
}
