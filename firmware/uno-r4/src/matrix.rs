//! The 12x8 LEDs. They hang between pairs of eleven lines and are lit one at a time, as Arduino
//! does it, so no pin carries more current than under Arduino's own library.

use crate::pin::{Mode, Pin};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
use ra4m1::{PORT0, PORT2};

const WIDTH: usize = 12;
const LED_COUNT: usize = WIDTH * 8;

// Source: Arduino, D28 to D38 in variants/UNOWIFIR4/variant.cpp.
#[rustfmt::skip]
const LINES: [Pin; 11] = [
    Pin(0, 3), Pin(0, 4), Pin(0, 11), Pin(0, 12), Pin(0, 13), Pin(0, 15),
    Pin(2, 4), Pin(2, 5), Pin(2, 6), Pin(2, 12), Pin(2, 13),
];
// The same lines as bits of their ports.
const PORT0_LINES: u32 = 0xB818;
const PORT2_LINES: u32 = 0x3070;

// Neighbouring LEDs share two lines, back to back: the left one has its anode on the first.
// Source: Arduino, `pins` in Arduino_LED_Matrix.h.
#[rustfmt::skip]
const PAIRS: [[(u8, u8); WIDTH / 2]; 8] = [
    [(7, 3),  (7, 4),  (3, 4),  (7, 8),  (3, 8),  (4, 8)],
    [(7, 0),  (3, 0),  (4, 0),  (8, 0),  (7, 6),  (3, 6)],
    [(4, 6),  (8, 6),  (0, 6),  (7, 5),  (3, 5),  (4, 5)],
    [(8, 5),  (0, 5),  (6, 5),  (7, 1),  (3, 1),  (4, 1)],
    [(8, 1),  (0, 1),  (6, 1),  (5, 1),  (7, 2),  (3, 2)],
    [(4, 2),  (8, 2),  (0, 2),  (6, 2),  (5, 2),  (1, 2)],
    [(7, 10), (3, 10), (4, 10), (8, 10), (0, 10), (6, 10)],
    [(5, 10), (1, 10), (2, 10), (7, 9),  (3, 9),  (4, 9)],
];

static COLUMNS: [AtomicU8; WIDTH] = [const { AtomicU8::new(0) }; WIDTH];

/// Lets go of every line.
pub fn start() {
    for line in LINES {
        line.set_mode(Mode::Floating);
    }
}

/// The device loop's end: it says what to show.
pub fn show(columns: &[u8]) {
    for (shown, &column) in COLUMNS.iter().zip(columns) {
        shown.store(column, Relaxed);
    }
}

/// The tick's end: it gives each LED a turn. Dark ones get theirs too, so that a long snake is
/// as bright as a short one.
pub struct Scanner {
    next: usize,
    lit: bool,
}

impl Scanner {
    /// Starts at the top left.
    pub const fn new() -> Self {
        Self { next: 0, lit: false }
    }

    /// Ends one LED's turn and begins the next one's.
    pub fn step(&mut self) {
        if self.lit {
            release_lines();
        }
        let (x, y) = (self.next % WIDTH, self.next / WIDTH);
        self.next = (self.next + 1) % LED_COUNT;
        self.lit = COLUMNS[x].load(Relaxed) >> y & 1 == 1;
        if self.lit {
            let (first, second) = PAIRS[y][x / 2];
            let is_left = x % 2 == 0;
            LINES[usize::from(first)].drive(is_left);
            LINES[usize::from(second)].drive(!is_left);
        }
    }
}

/// Makes every line an input. Source: Arduino, turnLed in Arduino_LED_Matrix.h.
fn release_lines() {
    // SAFETY: only the tick writes these registers, and it changes only the matrix's bits.
    unsafe {
        let (port0, port2) = ((*PORT0::PTR).pcntr1(), (*PORT2::PTR).pcntr1());
        port0.modify(|r, w| w.bits(r.bits() & !PORT0_LINES));
        port2.modify(|r, w| w.bits(r.bits() & !PORT2_LINES));
    }
}
