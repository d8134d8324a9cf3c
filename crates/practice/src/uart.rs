//! One direction of a serial line, at the link's real speed.

use std::collections::VecDeque;

use snakewire_link::BAUD;

/// The simulated time, in nanoseconds.
pub(crate) type Nanos = u64;
pub(crate) const MILLISECOND: Nanos = 1_000_000;
/// A byte takes ten bits, with its start and stop bits.
const BYTE_TIME: Nanos = 10 * 1000 * MILLISECOND / BAUD as Nanos;

/// The bytes that are on their way, each with the time at which it arrives.
#[derive(Default)]
pub(crate) struct Uart(VecDeque<(Nanos, u8)>);

impl Uart {
    pub(crate) fn send(&mut self, byte: u8, now: Nanos) {
        let starts = self.last_arrival().map_or(now, |last| last.max(now));
        self.0.push_back((starts + BYTE_TIME, byte));
    }

    pub(crate) fn receive(&mut self, now: Nanos) -> Option<u8> {
        self.0.pop_front_if(|(arrives, _)| *arrives <= now).map(|(_, byte)| byte)
    }

    pub(crate) fn next_arrival(&self) -> Option<Nanos> {
        self.0.front().map(|(arrives, _)| *arrives)
    }

    pub(crate) fn last_arrival(&self) -> Option<Nanos> {
        self.0.back().map(|(arrives, _)| *arrives)
    }
}
