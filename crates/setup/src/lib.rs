//! What the page's Board panel knows and decides. It opens no port, owns no clock and draws no page.
//!
//! Two types matter. [`Build`] is one tutorial's parts and pins. [`Check`] finds out how those
//! parts are mounted, from two questions about a test picture and two pushes of the stick.
//!
//! `cargo run --package snakewire-setup --example site-files` draws the wiring diagrams from the
//! pin data, and makes the page's help from `docs/troubleshooting.md`.
#![no_std]

extern crate alloc;

mod builds;
mod check;
mod editions;
mod game;
pub mod help;
mod identify;

pub use builds::{Build, Part, Wire};
pub use check::{Answer, Check, Diagnosis, Question, Stage};
pub use editions::editions_for;
pub use game::with_game;
pub use identify::first_settings;
