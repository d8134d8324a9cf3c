//! What the page's Board panel knows and decides. It opens no port, owns no clock and draws no page.
//!
//! [`Setup`] is the panel itself: [`SetupEvent`]s go in, [`Effect`]s come out, and
//! [`Setup::screen`] says what to show. [`Build`] is one tutorial's parts and pins. [`Check`] finds
//! out how those parts are mounted, from two questions about a test picture and two pushes of the
//! stick.
//!
//! `cargo run --package snakewire-setup --example site-files` draws the wiring diagrams from the
//! pin data, and makes the page's help from `docs/troubleshooting.md`.

mod builds;
mod check;
mod editions;
mod game;
pub mod help;
mod machine;
mod screen;

pub use builds::{Build, Part, Wire};
pub use check::{Answer, Check, Diagnosis, Question, Stage};
pub use editions::editions_for;
pub use machine::{
    Action, Adjustment, Dial, Effect, Greeting, Note, PortInfo, PortKind, Presence, Setup,
    SetupEvent, Trouble, WhichPort,
};
pub use screen::{
    Item, LiveControls, Message, Milestone, Mood, Offer, SetupScreen, Slider, Summary, Weight,
};
