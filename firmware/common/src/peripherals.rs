//! A board with its pins set up as a wiring says, its buttons debounced and its tones timed.

use snakewire_engine::{Millis, Tone, is_due};
use snakewire_link::{AskedPin, Debouncer, Displays, Need, Pin, PinMode, Reading, Role, Wiring};

use crate::hardware::Hardware;

/// A pull takes some microseconds to move a pin and its wire. This many pauses are over 25.
const PAUSES_TO_SETTLE: u8 = 100;

pub(crate) struct Peripherals<H: Hardware> {
    pub(crate) hardware: H,
    wiring: Wiring,
    /// What that wiring has.
    pub(crate) displays: Displays,
    /// The panels' pins, by their [`Role`].
    lines: [H::Line; Role::Scl as usize + 1],
    /// The time, and the inputs, at the last [`Self::update`].
    pub(crate) now: Millis,
    pub(crate) reading: Reading,
    debouncer: Debouncer,
    /// A bit for each contact that has been open. One that never has is held by something else,
    /// such as the LED on D13.
    seen_open: u8,
    tone_ends: Option<Millis>,
}

impl<H: Hardware> Peripherals<H> {
    /// A board with nothing wired.
    #[inline(always)]
    pub(crate) fn new(mut hardware: H) -> Self {
        let wiring = Wiring::none(hardware.board().pinout());
        let (reading, debouncer, lines) = Default::default();
        // A millisecond back, so that the first update reads the inputs.
        let now = hardware.millis().wrapping_sub(1);
        let displays = wiring.displays();
        Self {
            hardware,
            wiring,
            displays,
            lines,
            now,
            reading,
            debouncer,
            seen_open: 0,
            tone_ends: None,
        }
    }

    pub(crate) const fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    /// One of the panels' pins. Ask [`Self::displays`] first whether it is there.
    #[inline(always)]
    pub(crate) fn line(&self, role: Role) -> H::Line {
        self.lines[role as usize]
    }

    /// Lets go of the pins in use, and sets up those that `wiring` names.
    #[inline(never)]
    pub(crate) fn set_wiring(&mut self, wiring: &Wiring) {
        self.silence();
        for (_, pin, _) in self.wiring.wires() {
            self.hardware.set_mode(pin, PinMode::Floating);
        }
        (self.wiring, self.displays, self.seen_open) = (*wiring, wiring.displays(), 0);
        for (slot, pin, mode) in wiring.wires() {
            self.hardware.set_mode(pin, mode);
            if let Some(line) = self.lines.get_mut(usize::from(slot)) {
                *line = self.hardware.line(pin);
            }
        }
        self.settle();
    }

    /// If the clock has moved on, reads the inputs and ends a tone that has had its time.
    #[inline(never)]
    pub(crate) fn update(&mut self) {
        let now = self.hardware.millis();
        if now != core::mem::replace(&mut self.now, now) {
            if self.tone_ends.is_some_and(|end| is_due(end, now)) {
                self.silence();
            }
            let stick = [self.axis(Role::X), self.axis(Role::Y)];
            let closed = self.contacts();
            self.reading = self.debouncer.sample(stick, closed, now);
        }
    }

    #[inline(never)]
    fn axis(&mut self, role: Role) -> u16 {
        let middle = self.hardware.board().facts().highest_reading / 2;
        self.wiring.get(role).map_or(middle, |pin| self.hardware.measure(pin))
    }

    /// Whether each [`Button`](snakewire_link::Button) is closed right now, bounce and all.
    fn contacts(&mut self) -> [bool; 5] {
        let mut closed = [false; 5];
        for (contact, pin, mode) in self.wiring.contacts() {
            let bit = 1 << contact;
            if is_high(&mut self.hardware, pin) == (mode == PinMode::PullUp) {
                self.seen_open |= bit;
            } else if self.seen_open & bit != 0 {
                // The contacts after the five buttons' are more pins for the switch.
                closed[usize::from(if contact < 5 { contact } else { 0 })] = true;
            }
        }
        closed
    }

    /// Reads a pin pulled up and pulled down, and leaves it as it was. One that is driven, or cannot
    /// be read in the way asked, is not touched.
    pub(crate) fn survey(&mut self, asked: AskedPin) -> [u8; 2] {
        let (pin, need) =
            (asked.pin(), if asked.is_measured() { Need::Analog } else { Need::Contact });
        if self.wiring.drives(pin) || !self.hardware.board().pinout().can(pin, need) {
            return [0; 2];
        }
        let readings =
            [self.read_with(asked, PinMode::PullUp), self.read_with(asked, PinMode::PullDown)];
        let wire = self.wiring.wire_on(pin);
        self.hardware.set_mode(pin, wire.map_or(PinMode::Floating, |wire| wire.2));
        self.settle();
        readings
    }

    #[inline(never)]
    fn read_with(&mut self, asked: AskedPin, pull: PinMode) -> u8 {
        self.hardware.set_mode(asked.pin(), pull);
        self.settle();
        if asked.is_measured() {
            let steps = self.hardware.board().facts().highest_reading / 256 + 1;
            (self.hardware.measure(asked.pin()) / steps) as u8
        } else if is_high(&mut self.hardware, asked.pin()) {
            u8::MAX
        } else {
            0
        }
    }

    #[inline(never)]
    fn settle(&mut self) {
        (0..PAUSES_TO_SETTLE).for_each(|_| self.hardware.pause());
    }

    #[inline(never)]
    pub(crate) fn play(&mut self, tone: Tone) {
        self.tone_ends = (tone.hz != 0).then_some(self.now.wrapping_add(tone.ms.into()));
        if let Some(pin) = self.wiring.get(Role::Buzzer) {
            self.hardware.set_tone(pin, tone.hz);
        }
    }

    pub(crate) fn silence(&mut self) {
        self.play(Tone { hz: 0, ms: 0 });
    }

    /// Waits for room, which a UART makes by itself every 87 µs.
    #[inline(never)]
    pub(crate) fn send(&mut self, byte: u8) {
        while !self.hardware.try_write_byte(byte) {}
    }

    /// Sends a line for a serial monitor.
    #[inline(never)]
    pub(crate) fn print(&mut self, line: &[u8]) {
        line.iter().for_each(|&byte| self.send(byte));
        self.send(b'\r');
        self.send(b'\n');
    }

    /// One type of closure for every packet, so that an image holds one copy of the framing.
    pub(crate) fn sender(&mut self) -> impl FnMut(u8) {
        |byte| self.send(byte)
    }
}

#[inline(never)]
fn is_high(hardware: &mut impl Hardware, pin: Pin) -> bool {
    hardware.is_high(hardware.line(pin))
}
