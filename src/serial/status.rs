//! How the connection stands, and what to tell the user about it.

use snakewire_link::OtherProgram;

/// Why this page cannot reach any board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// The page came over plain HTTP.
    Insecure,
    /// The browser has no Web Serial.
    Browser,
    /// The frame that holds the page lacks `allow="serial"`.
    Frame,
    /// The site's or the computer's policy forbids it.
    Policy,
}

/// How the connection stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// No board, and nothing to say.
    Closed,
    /// No board can be reached from here.
    Unavailable(Obstacle),
    /// The browser would not show the chooser, because no click had just been made.
    NeedsClick,
    /// The user closed the chooser.
    NoneChosen,
    /// The port is being opened.
    Opening,
    /// The port would not open.
    Busy,
    /// The port is open, and the board has not answered yet.
    Waiting,
    /// Nothing answered, or something other than our firmware did. The port is free again.
    NoAnswer(Option<OtherProgram>),
    /// The firmware speaks another version of the protocol. The port is free again.
    OtherVersion,
    /// The game is mirrored.
    Connected,
    /// The board has stopped answering, but its port is still there.
    Silent,
    /// The port has gone.
    Unplugged,
}

impl Status {
    /// Whether the port is open, or about to be.
    pub const fn holds_port(self) -> bool {
        matches!(self, Self::Opening | Self::Waiting | Self::Connected | Self::Silent)
    }

    /// Whether connecting has failed in a way that the board's set-up can help with.
    pub const fn needs_set_up(self) -> bool {
        !self.holds_port() && !matches!(self, Self::Closed | Self::Unplugged)
    }

    /// A short name for programs.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Closed => "disconnected",
            Self::Opening | Self::Waiting => "connecting",
            Self::Connected => "connected",
            Self::Silent | Self::Unplugged => "lost",
            _ => "failed",
        }
    }

    /// What happened and what to do next.
    pub const fn advice(self) -> &'static str {
        match self {
            Self::Closed => "No board is connected.",
            Self::Unavailable(Obstacle::Insecure) => {
                "Browsers reach boards only from https:// pages and from localhost. You can still play here."
            }
            Self::Unavailable(Obstacle::Browser) => {
                "This browser cannot reach a board. Use Chrome, Edge or Firefox 151 or later on a computer. You can still play here."
            }
            Self::Unavailable(Obstacle::Frame) => {
                "This page does not let its embedded game use serial ports. Open it in a new tab to connect."
            }
            Self::Unavailable(Obstacle::Policy) => {
                "This site or this computer's administrator has blocked serial ports. You can still play here."
            }
            Self::NeedsClick => {
                "The browser lists ports only straight after a click. Press Connect."
            }
            Self::NoneChosen => {
                "No port was chosen. If your board was not listed, try another USB cable: some only charge."
            }
            Self::Opening => "Opening the port…",
            Self::Busy => {
                "The port would not open. Close the Arduino IDE's serial monitor and any other tab that uses the board, then try again."
            }
            Self::Waiting => "Waiting for the board to answer…",
            Self::NoAnswer(_) => {
                "The board did not answer. It needs Snakewire's firmware installed."
            }
            Self::OtherVersion => {
                "The board has another version of Snakewire. Update it to connect."
            }
            Self::Connected => "The board is connected.",
            Self::Silent => {
                "The board has stopped answering. Check its cable, or press its reset button."
            }
            Self::Unplugged => "The board was unplugged. Plug it back in: your game is waiting.",
        }
    }
}
