//! A board with its clock read, its buttons debounced and its tones timed.

use snakewire_engine::{Millis, Tone, is_due};
use snakewire_link::{Debouncer, Reading};

use crate::hardware::{Contacts, Hardware};

pub(crate) struct Peripherals<B> {
    pub(crate) board: B,
    /// The time, and the inputs, at the last [`Self::update`].
    pub(crate) now: Millis,
    pub(crate) reading: Reading,
    debouncer: Debouncer,
    tone_ends: Option<Millis>,
}

impl<B: Hardware> Peripherals<B> {
    #[inline(always)]
    pub(crate) fn new(mut board: B) -> Self {
        let (reading, debouncer) = Default::default();
        // A millisecond back, so that the first update reads the inputs.
        let now = board.millis().wrapping_sub(1);
        Self { board, now, reading, debouncer, tone_ends: None }
    }

    /// If the clock has moved on, reads the inputs and ends a tone that has had its time.
    pub(crate) fn update(&mut self) {
        let now = self.board.millis();
        if now != self.now {
            self.advance_to(now);
        }
    }

    #[inline(never)]
    fn advance_to(&mut self, now: Millis) {
        self.now = now;
        let Contacts { switch, buttons: [a, b, c, d] } = self.board.contacts();
        self.reading = self.debouncer.sample(self.board.stick(), [switch, a, b, c, d], now);
        if self.tone_ends.is_some_and(|end| is_due(end, now)) {
            self.silence();
        }
    }

    #[inline(never)]
    pub(crate) fn play(&mut self, tone: Tone) {
        self.tone_ends = (tone.hz != 0).then_some(self.now.wrapping_add(tone.ms.into()));
        self.board.set_buzzer(tone.hz);
    }

    pub(crate) fn silence(&mut self) {
        self.play(Tone { hz: 0, ms: 0 });
    }

    /// Waits for room, which a UART makes by itself every 87 µs.
    #[inline(never)]
    pub(crate) fn send(&mut self, byte: u8) {
        while !self.board.try_write_byte(byte) {}
    }
}
