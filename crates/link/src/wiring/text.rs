//! A wiring as the text of `board` and `pins`, read as people type it.

use core::fmt;

use snakewire_engine::Edition;

use super::{FIRST_SPARE, NOT_FITTED, Need, Pin, Pinout, Role, SLOTS, Wiring, WiringError};
use crate::board::Board;

const SUPPLY: [&str; 5] = ["supply", "vcc", "5v", "3v3", "3.3v"];
const GROUND: [&str; 2] = ["ground", "gnd"];
const NOTHING: [&str; 2] = ["none", "-1"];

impl Board {
    /// The board that `board` names, whatever its letter case, spaces and hyphens.
    pub fn parse(text: &str) -> Result<Self, WiringError<'_>> {
        let typed = || letters(text);
        let is_named = |name: &&str| {
            typed().eq(letters(name)) || typed().eq(letters("arduino").chain(letters(name)))
        };
        let board = Self::ALL.into_iter().find(|board| {
            let facts = board.facts();
            is_named(&facts.name) || facts.other_names.iter().any(is_named)
        });
        board.ok_or(WiringError::UnknownBoard(text.trim()))
    }
}

impl Wiring {
    /// The board and the wiring that `board` and `pins` ask for. One that is left out follows from
    /// the edition's tutorial or, on another board than the tutorial's, is that board's default.
    pub fn requested<'a>(
        board: Option<&'a str>,
        pins: Option<&'a str>,
        edition: Edition,
    ) -> Result<(Board, Self), WiringError<'a>> {
        let tutorials = Board::of_tutorial(edition);
        let board = board.map_or(Ok(tutorials), Board::parse)?;
        let wiring = match pins {
            Some(pins) => Self::parse(board.pinout(), pins)?,
            None if board == tutorials => Self::of_tutorial(edition),
            None => board.default_wiring(),
        };
        Ok((board, wiring))
    }

    /// Reads pairs such as `din:12 clk:D10, CS = 11`, and checks the result.
    ///
    /// `left:2/supply` says that one button goes to the supply, and `buttons:supply` that all four
    /// do. `oled:128x32` is the short OLED.
    pub fn parse(pinout: Pinout, text: &str) -> Result<Self, WiringError<'_>> {
        let (mut wiring, mut words) = (Self::none(pinout), Words(text));
        let mut buttons_go_to_supply = false;
        while let Some(word) = words.next() {
            if let Some(role) = Role::ALL.into_iter().find(|role| is_any(word, role.names())) {
                wiring.read_role(role, &mut words)?;
            } else if is_any(word, &["buttons"]) {
                let word = words.next().unwrap_or_default();
                buttons_go_to_supply = is_supply(word).ok_or(WiringError::NotARail(word))?;
            } else if is_any(word, &["oled"]) {
                let word = words.next().unwrap_or_default();
                wiring.short_oled = is_any(word, &["128x32", "128×32"]);
                if !wiring.short_oled && !is_any(word, &["128x64", "128×64"]) {
                    return Err(WiringError::NotASize(word));
                }
            } else if !is_any(word, &NOTHING) {
                return Err(WiringError::UnknownRole(word));
            }
        }
        for role in Role::BUTTONS {
            if buttons_go_to_supply && wiring.get(role).is_some() {
                wiring.set_goes_to_supply(role, true);
            }
        }
        wiring.check().map(|()| wiring)
    }

    fn read_role<'a>(&mut self, role: Role, words: &mut Words<'a>) -> Result<(), WiringError<'a>> {
        let pinout = self.pinout;
        if self.get(role).is_some() {
            return Err(WiringError::Repeated(role));
        }
        let Some(pin) = words.take_pin(pinout) else {
            let word = words.next().unwrap_or_default();
            let is_left_out = is_any(word, &NOTHING);
            return is_left_out.then_some(()).ok_or(WiringError::NotAPin { pinout, role, word });
        };
        self.pins[role as usize] = pin.0;
        if role == Role::Switch {
            for slot in FIRST_SPARE..SLOTS {
                self.pins[slot] = words.take_pin(pinout).map_or(NOT_FITTED, |pin| pin.0);
            }
        }
        if role.need() == Need::Contact
            && let Some(to_supply) = words.clone().next().and_then(is_supply)
        {
            self.set_goes_to_supply(role, to_supply);
            words.next();
        }
        Ok(())
    }
}

/// The text of `pins`, which [`Wiring::parse`] reads back.
impl fmt::Display for Wiring {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut buttons = Role::BUTTONS.into_iter().filter(|&role| self.get(role).is_some());
        let all_to_supply =
            buttons.clone().count() > 0 && buttons.all(|it| self.goes_to_supply(it));
        let mut space = "";
        for role in Role::ALL {
            let Some(pin) = self.get(role) else { continue };
            write!(f, "{space}{}:{}", role.name(), self.pinout.short_label(pin))?;
            for spare in self.spare_switches().filter(|_| role == Role::Switch) {
                write!(f, "/{}", self.pinout.short_label(spare))?;
            }
            if self.goes_to_supply(role) && (role == Role::Switch || !all_to_supply) {
                f.write_str("/supply")?;
            }
            space = " ";
        }
        f.write_str(if space.is_empty() { NOTHING[0] } else { "" })?;
        f.write_str(if all_to_supply { " buttons:supply" } else { "" })?;
        f.write_str(if self.short_oled { " oled:128x32" } else { "" })
    }
}

/// The text that is still to be read, as an iterator of its words.
#[derive(Clone)]
struct Words<'a>(&'a str);

impl Words<'_> {
    /// Takes a pin if one comes next, in one word or, like `GPIO 21`, in two.
    fn take_pin(&mut self, pinout: Pinout) -> Option<Pin> {
        let start = self.0.trim_start_matches(is_separator);
        let mut ahead = Words(start);
        let pin = (0..2).find_map(|_| {
            ahead.next()?;
            pinout.pin_named(start[..start.len() - ahead.0.len()].trim_end_matches('.'))
        })?;
        *self = ahead;
        Some(pin)
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.0.trim_start_matches(is_separator);
        let word;
        (word, self.0) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
        // A sentence may end right after an address.
        (!word.is_empty()).then(|| word.strip_suffix('.').unwrap_or(word))
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ":=,;/+()\"'“”‘’：，\u{200B}\u{FEFF}".contains(c)
}

fn is_any(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// Whether a word means the supply or ground, if it means either.
fn is_supply(word: &str) -> Option<bool> {
    (is_any(word, &SUPPLY) || is_any(word, &GROUND)).then(|| is_any(word, &SUPPLY))
}
