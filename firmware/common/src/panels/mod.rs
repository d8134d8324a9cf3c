//! The panels that a board can have. Whatever is meant for one that is not wired is ignored.

mod i2c;
mod matrix;
mod oled;

use snakewire_engine::Millis;
use snakewire_link::{Displays, PanelSetup};

use crate::hardware::Hardware;
use crate::peripherals::Peripherals;
use matrix::Matrix;
use oled::Oled;

pub(crate) struct Panels {
    pub(crate) matrix: Matrix,
    pub(crate) oled: Oled,
}

impl Panels {
    pub(crate) const fn new() -> Self {
        Self { matrix: Matrix::new(), oled: Oled::new() }
    }

    /// Which panels are wired, and whether an OLED is answering.
    pub(crate) fn displays(&self, io: &Peripherals<impl Hardware>) -> Displays {
        Displays { oled_found: self.oled.is_found(), ..io.displays }
    }

    /// Chooses a panel, all of which must then be drawn. Any other goes dark.
    #[inline(never)]
    pub(crate) fn set_up(
        &mut self,
        io: &mut Peripherals<impl Hardware>,
        setup: Option<PanelSetup>,
    ) {
        self.matrix.set_up(io, setup.filter(|setup| !setup.panel.is_oled()));
        self.oled.set_up(io, setup.filter(|setup| setup.panel.is_oled()));
    }

    /// Switches them off before their pins are let go, or they would keep their last picture.
    pub(crate) fn disconnect(&mut self, io: &mut Peripherals<impl Hardware>) {
        self.set_up(io, None);
        self.oled.lose();
    }

    /// Looks after the panels; call it every millisecond or so. Returns true if one has lost its
    /// picture and must be drawn again.
    pub(crate) fn maintain(&mut self, io: &mut Peripherals<impl Hardware>) -> bool {
        self.matrix.maintain(io);
        self.oled.maintain(io)
    }
}

/// Whether `period` milliseconds have passed since `since`, which then starts again.
fn has_passed(period: u8, since: &mut u16, now: Millis) -> bool {
    // The low half of the clock is enough, and smaller on an AVR.
    let passed = (now as u16).wrapping_sub(*since) >= period.into();
    if passed {
        *since = now as u16;
    }
    passed
}
