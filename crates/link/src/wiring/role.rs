//! What a pin can be wired to.

/// One wire's job. The order is that of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A MAX7219's data.
    Din,
    /// A MAX7219's clock.
    Clk,
    /// A MAX7219's chip select.
    Cs,
    /// An OLED's data.
    Sda,
    /// An OLED's clock.
    Scl,
    /// A passive buzzer.
    Buzzer,
    /// Held high, as a stick's supply.
    High,
    /// Held low, as a stick's ground.
    Low,
    /// A stick's VRx.
    X,
    /// A stick's VRy.
    Y,
    /// The switch under a stick, or a button that starts and pauses.
    Switch,
    /// The button for left.
    Left,
    /// The button for right.
    Right,
    /// The button for up.
    Up,
    /// The button for down.
    Down,
}

/// What a role asks of its pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The board drives it.
    Output,
    /// The board drives it with a square wave.
    Tone,
    /// The board measures its voltage.
    Analog,
    /// The board reads whether a contact on it is closed.
    Contact,
}

impl Role {
    /// Every role, as a wiring is written: display, controls, buzzer and power.
    pub const ALL: [Self; 15] = [
        Self::Din,
        Self::Clk,
        Self::Cs,
        Self::Sda,
        Self::Scl,
        Self::X,
        Self::Y,
        Self::Switch,
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Buzzer,
        Self::High,
        Self::Low,
    ];
    /// The wires of a MAX7219.
    pub const MATRIX: [Self; 3] = [Self::Din, Self::Clk, Self::Cs];
    /// The wires of an OLED.
    pub const OLED: [Self; 2] = [Self::Sda, Self::Scl];
    /// The axes of a stick.
    pub const STICK: [Self; 2] = [Self::X, Self::Y];
    /// The buttons that steer. The first two can do so alone.
    pub const BUTTONS: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// What it asks of its pin.
    pub const fn need(self) -> Need {
        Need::of_slot(self as u8)
    }

    /// Its name in `pins`.
    pub const fn name(self) -> &'static str {
        self.names()[0]
    }

    /// Its name, and then what else modules and tutorials call it.
    pub(super) const fn names(self) -> &'static [&'static str] {
        match self {
            Self::Din => &["din", "data", "mosi"],
            Self::Clk => &["clk", "clock", "sck"],
            Self::Cs => &["cs", "load", "ss"],
            Self::Sda => &["sda"],
            Self::Scl => &["scl"],
            Self::Buzzer => &["buzzer", "speaker", "piezo"],
            Self::High => &["high"],
            Self::Low => &["low"],
            Self::X => &["x", "vrx"],
            Self::Y => &["y", "vry"],
            Self::Switch => &["switch", "sw"],
            Self::Left => &["left"],
            Self::Right => &["right"],
            Self::Up => &["up"],
            Self::Down => &["down"],
        }
    }
}

impl Need {
    /// The stored format has the outputs first, then the axes, then the contacts.
    pub(super) const fn of_slot(slot: u8) -> Self {
        if slot == Role::Buzzer as u8 {
            Self::Tone
        } else if slot < Role::X as u8 {
            Self::Output
        } else if slot < Role::Switch as u8 {
            Self::Analog
        } else {
            Self::Contact
        }
    }
}
