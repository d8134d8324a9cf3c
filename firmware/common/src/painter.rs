//! Puts the board's own game on its panel, a little at a time, so that the loop stays quick.

use snakewire_engine::{Frame, OLED_BYTES};
use snakewire_link::{DisplaySettings, Fit, Panel};

use crate::display::PanelDriver;

/// The most columns of an OLED to write at once: 0.9 ms on the bus.
pub(crate) const STRIP: u8 = 32;
const STRIPS_A_PAGE: u8 = 128 / STRIP;
const STRIPS: u8 = (OLED_BYTES / STRIP as usize) as u8;

pub(crate) struct Painter<const BYTES: usize> {
    settings: DisplaySettings,
    fit: Option<Fit>,
    /// How many strips of `frame` are still to be painted.
    strips_left: u8,
    /// Whether the panel holds `shown`, so that only what differs need be written.
    is_shown: bool,
    frame: Frame<BYTES>,
    shown: Frame<BYTES>,
}

impl<const BYTES: usize> Painter<BYTES> {
    /// An OLED shows a matrix's picture at least four times as large.
    const SAME_COLUMNS: u8 = if BYTES < OLED_BYTES { 4 } else { 1 };

    #[inline(always)]
    pub(crate) fn new(mut settings: DisplaySettings, width: u8, height: u8) -> Self {
        // A game that is wider than the chain shows that the chain is longer than the settings say.
        settings.modules = settings.modules.max(width.div_ceil(8));
        let (frame, shown) = (Frame::new(width, height), Frame::new(width, height));
        Self { settings, fit: None, strips_left: 0, is_shown: false, frame, shown }
    }

    /// Chooses a panel from those that answer, and paints all of it next.
    #[inline(never)]
    pub(crate) fn start_afresh(&mut self, display: &mut impl PanelDriver) {
        let setup = self.settings.setup(display.kinds());
        display.set_up(setup);
        let (width, height) = (self.frame.width(), self.frame.height());
        self.fit = Fit::new(width, height, setup.panel, &self.settings).ok();
        (self.strips_left, self.is_shown) = (0, false);
    }

    /// Unless a picture is being painted, lets `draw` make the next and say whether it did.
    pub(crate) fn next_picture(&mut self, draw: impl FnOnce(&mut Frame<BYTES>) -> bool) {
        if self.strips_left == 0 && (draw(&mut self.frame) || !self.is_shown) {
            self.strips_left = STRIPS;
        }
    }

    /// Paints a whole matrix or a strip of an OLED, and says whether there was any to paint.
    pub(crate) fn paint(&mut self, display: &mut impl PanelDriver) -> bool {
        let Some(fit) = self.fit.as_ref().filter(|_| self.strips_left > 0) else { return false };
        self.strips_left = if fit.panel() == Panel::Oled {
            self.paint_strip(fit, display);
            self.strips_left - 1
        } else {
            for index in 0..fit.panel().width() {
                display.set_matrix_byte(index, byte_at(fit, &self.frame, index.into()));
            }
            display.show_matrix();
            0
        };
        if self.strips_left == 0 {
            self.shown.clone_from(&self.frame);
            self.is_shown = true;
        }
        true
    }

    /// Writes each run of changed columns in the next strip.
    #[inline(never)]
    fn paint_strip(&self, fit: &Fit, display: &mut impl PanelDriver) {
        let strip = STRIPS - self.strips_left;
        let (page, left) = (strip / STRIPS_A_PAGE, strip % STRIPS_A_PAGE * STRIP);
        let mut run = heapless::Vec::<u8, { STRIP as usize }, u8>::new();
        // One step past the end, to finish a run that reaches it.
        for step in 0..STRIP / Self::SAME_COLUMNS + 1 {
            let x = step * Self::SAME_COLUMNS;
            let index = usize::from(strip) * usize::from(STRIP) + usize::from(x);
            let changed = (x < STRIP)
                .then(|| byte_at(fit, &self.frame, index))
                .filter(|&byte| !self.is_shown || byte != byte_at(fit, &self.shown, index));
            if let Some(byte) = changed {
                run.resize(run.len() + usize::from(Self::SAME_COLUMNS), byte).ok();
            } else if !run.is_empty() {
                display.write_oled(page, left + x - run.len() as u8, &run);
                run.clear();
            }
        }
    }
}

/// One copy of this is all that a board has room for.
#[inline(never)]
fn byte_at<const BYTES: usize>(fit: &Fit, frame: &Frame<BYTES>, index: usize) -> u8 {
    fit.byte(frame, index)
}
