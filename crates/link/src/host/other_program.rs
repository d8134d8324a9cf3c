//! Guessing from stray text what a board runs instead of Snakewire.

use crate::wire::PROBE;

/// Something other than Snakewire's firmware.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherProgram {
    /// MicroPython's banner or prompt.
    MicroPython,
    /// An ESP32 that waits in its ROM loader, and needs a reset to run its program.
    Esp32Loader,
    /// An ESP32 with no program at all.
    Esp32Blank,
    /// Something that sends back whatever it is sent.
    Echo,
}

/// The last few bytes received.
#[derive(Default)]
pub(super) struct Text([u8; 13]);

impl Text {
    /// Takes a byte, and says whether it completes something that gives another program away.
    pub(super) fn push(&mut self, byte: u8) -> Option<OtherProgram> {
        self.0.copy_within(1.., 0);
        self.0[12] = byte.to_ascii_lowercase();
        const SIGNS: [(&[u8], OtherProgram); 6] = [
            (b"micropython", OtherProgram::MicroPython),
            (b"\n>>> ", OtherProgram::MicroPython),
            (b"download_boot", OtherProgram::Esp32Loader),
            (b"nvalid header", OtherProgram::Esp32Blank),
            // Revision 0's way to say the same.
            (b"ead err, 1000", OtherProgram::Esp32Blank),
            (&[PROBE[0], PROBE[1], PROBE[0], PROBE[1]], OtherProgram::Echo),
        ];
        SIGNS
            .iter()
            .find(|(sign, _)| self.0.ends_with(sign))
            .map(|&(_, other_program)| other_program)
    }

    /// Whether a line has just ended.
    pub(super) fn ends_line(&self) -> bool {
        matches!(self.0, [.., b'\r', b'\n'])
    }
}
