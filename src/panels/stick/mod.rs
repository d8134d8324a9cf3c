//! How an analogue stick steers: its raw readings, its thresholds and its dead zone.

mod gauge;
mod knob;

pub use gauge::Gauge;
pub use knob::Knob;
