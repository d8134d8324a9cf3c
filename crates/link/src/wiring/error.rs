//! What can be wrong with a wiring, in words for the person who typed it.

use core::fmt;

use super::{Pin, Pinout, Role, Unfit};

/// No more of the user's own text than this is quoted back.
const LONGEST_QUOTE: usize = 24;

/// Why a wiring cannot be used. Displayed, it says what is wrong and what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WiringError<'a> {
    /// This is not the name of a board that has an image.
    UnknownBoard(&'a str),
    /// This word stands where a role should.
    UnknownRole(&'a str),
    /// This role is given twice.
    Repeated(Role),
    /// What follows a role is not a pin.
    NotAPin {
        /// The board.
        pinout: Pinout,
        /// The role.
        role: Role,
        /// What follows it, which may be nothing.
        word: &'a str,
    },
    /// This follows `buttons`, and is neither ground nor the supply.
    NotARail(&'a str),
    /// This follows `oled`, and is not a size that is supported.
    NotASize(&'a str),
    /// A pin cannot do its job.
    Unfit {
        /// The board.
        pinout: Pinout,
        /// The pin.
        pin: Pin,
        /// Its job.
        role: Role,
        /// Why not.
        unfit: Unfit,
    },
    /// A pin has two jobs.
    Clash {
        /// The board.
        pinout: Pinout,
        /// The pin.
        pin: Pin,
        /// Its jobs.
        roles: [Role; 2],
    },
    /// A part has some of its wires, but not this one.
    Incomplete(Role),
}

impl fmt::Display for WiringError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::UnknownBoard(word) => write!(
                f,
                "{} is not a board that this page can install on. Use uno, esp32 or uno-r4. Any other board runs the Arduino sketch, and takes its wiring in the Board panel.",
                quoted(word)
            ),
            Self::UnknownRole(word) => {
                write!(
                    f,
                    "{} is not the name of a wire. Write pairs such as din:12, with ",
                    quoted(word)
                )?;
                list(f, Role::ALL.iter().map(|role| role.name()))
            }
            Self::Repeated(role) => write!(f, "{} is given twice. Keep one of them.", role.name()),
            Self::NotAPin { pinout, role, word: "" } => {
                write!(f, "{} has no pin. ", role.name())?;
                offer(f, pinout, role)
            }
            Self::NotAPin { pinout, role, word } => {
                write!(f, "{} is not a pin of the {}. ", quoted(word), pinout.title())?;
                offer(f, pinout, role)
            }
            Self::NotARail(word) => write!(
                f,
                "Buttons cannot go to {}. Use buttons:ground or buttons:supply.",
                quoted(word)
            ),
            Self::NotASize(word) => {
                write!(f, "An OLED cannot be {}. Use oled:128x64 or oled:128x32.", quoted(word))
            }
            Self::Unfit { pinout, pin, role, unfit } => {
                let (label, reason) = (pinout.label(pin), unfit.reason());
                write!(f, "{label} {reason}, so {} cannot go there. ", role.name())?;
                offer(f, pinout, role)
            }
            Self::Clash { pinout, pin, roles: [first, second] } => write!(
                f,
                "{} is named for both {} and {}. Give each a pin of its own.",
                pinout.label(pin),
                first.name(),
                second.name()
            ),
            Self::Incomplete(role) => {
                let needs = match role {
                    Role::Din | Role::Clk | Role::Cs => "A matrix needs din, clk and cs",
                    Role::Sda | Role::Scl => "An OLED needs sda and scl",
                    Role::X | Role::Y => "A stick needs x and y",
                    _ => "Buttons are left and right, or left, right, up and down",
                };
                write!(f, "{needs}. Add a pin for {}.", role.name())
            }
        }
    }
}

impl core::error::Error for WiringError<'_> {}

fn quoted(word: &str) -> impl fmt::Display {
    let end = word.floor_char_boundary(LONGEST_QUOTE);
    let more = if end < word.len() { "…" } else { "" };
    fmt::from_fn(move |f| write!(f, "“{}{more}”", &word[..end]))
}

/// Names the pins that suit a role, with neighbours as a range.
fn offer(f: &mut fmt::Formatter, pinout: Pinout, role: Role) -> fmt::Result {
    let suits = |number: u8| pinout.can(Pin(number), role.need());
    // A range never runs from one kind of mark into another, as from D13 to A0.
    let joins_next =
        |number: u8| suits(number) && suits(number + 1) && pinout.counts_on(Pin(number));
    let follows = |pin: &Pin| pin.0.checked_sub(1).is_some_and(joins_next);
    let ranges = pinout.pins_for(role).filter(|pin| !follows(pin)).map(|first| {
        let last = Pin((first.0..).find(|&number| !joins_next(number)).unwrap_or(first.0));
        fmt::from_fn(move |f| match last.0 - first.0 {
            0 => write!(f, "{}", pinout.label(first)),
            _ => write!(f, "{} to {}", pinout.label(first), pinout.label(last)),
        })
    });
    write!(f, "For {}, use ", role.name())?;
    list(f, ranges)
}

/// Writes `a, b or c.`
fn list(f: &mut fmt::Formatter, items: impl Iterator<Item = impl fmt::Display>) -> fmt::Result {
    let (mut items, mut separator) = (items.peekable(), "");
    while let Some(item) = items.next() {
        let is_last = items.peek().is_none() && !separator.is_empty();
        write!(f, "{}{item}", if is_last { " or " } else { separator })?;
        separator = ", ";
    }
    f.write_str(".")
}
