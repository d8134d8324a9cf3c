//! The UNO R4's own 12x8 LEDs.

use snakewire_engine::Frame;

/// They are scanned by the board's own code, so the model begins at their columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BuiltInLeds {
    /// From the left, each with its top LED in bit 0.
    pub columns: [u8; 12],
}

impl BuiltInLeds {
    /// What they show.
    pub fn picture(&self) -> Frame {
        let mut frame = Frame::new(self.columns.len() as u8, 8);
        frame.bytes_mut().copy_from_slice(&self.columns);
        frame
    }
}
