//! The promise about pins: a board drives none that its owner has not named, or seen and agreed to.

use snakewire_link::{Pin, Settings};
use snakewire_setup::{Action, Edit};

use super::PretendBoard;

#[derive(Default)]
pub struct Named {
    chosen: Vec<Pin>,
    /// The sentences about driven pins that were on the screen at a yes.
    agreed: String,
}

impl Named {
    pub fn note(&mut self, action: &Action, words: &str) {
        match action {
            Action::Edit(Edit::Pin(_, pin)) => self.chosen.extend(pin),
            Action::Edit(Edit::DisplayPins(pins)) => self.chosen.extend(pins),
            Action::Edit(Edit::TryOnBoard)
            | Action::AdoptWiring
            | Action::Agree
            | Action::PutChanged(_) => {
                self.agreed.extend(words.lines().filter(|line| line.contains("It will drive")));
            }
            _ => {}
        }
    }

    pub fn judge(&self, board: &PretendBoard, new: &Settings) {
        let pinout = new.wiring.pinout();
        for pin in pinout.pins().filter(|&pin| new.wiring.drives(pin)) {
            let label = pinout.label(pin);
            let is_named =
                self.chosen.contains(&pin) || self.agreed.contains(&format!(" {label} ("));
            let was_driven = board.answers() && board.settings().wiring.drives(pin);
            assert!(is_named || was_driven, "{label} is driven, and nobody named it");
        }
    }
}
