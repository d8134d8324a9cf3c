//! The part of [`Mirror`] that tries wirings and reads free pins.

use super::Mirror;
use crate::board::Firmware;
use crate::controls::Controls;
use crate::settings::Settings;
use crate::survey::{PinReading, Survey};
use crate::wire::hello::{Displays, Inputs};
use crate::wiring::Wiring;

impl Mirror {
    /// Whether the board can try a wiring and read its free pins. If not, it needs an update.
    pub fn can_rewire(&self) -> bool {
        self.hello().is_some_and(|hello| hello.pinout.is_some())
    }

    /// The latest reading of each free pin, in order. It is empty until all have been read once.
    pub fn survey(&self) -> &[PinReading] {
        self.host.survey().map_or(&[], Survey::readings)
    }

    /// A count that changes each time that [`Mirror::survey`] has been read afresh.
    pub fn survey_round(&self) -> u32 {
        self.host.survey().map_or(0, Survey::rounds)
    }

    /// Starts or stops reading every pin that the board does not drive. The readings replace one
    /// another as fast as the link allows, which is every 10 to 100 ms.
    pub fn set_surveying(&mut self, is_surveying: bool) {
        if core::mem::replace(&mut self.is_surveying, is_surveying) != is_surveying {
            self.restart_survey();
        }
    }

    /// The displays that the board has with the wiring in use, once its settings have been read.
    pub fn displays(&self) -> Option<Displays> {
        self.controls.as_ref()?;
        let displays = self.tried.map_or(self.hello()?.displays, |wiring| wiring.displays());
        Some(Displays { oled_found: self.oled_seen, ..displays })
    }

    /// The controls and the buzzer that it has with that wiring.
    pub fn inputs(&self) -> Option<Inputs> {
        Some(self.tried.map_or(self.hello()?.inputs, |wiring| wiring.inputs()))
    }

    /// Tells the board which wiring to use, once its own is known.
    pub(super) fn rewire(&mut self) {
        let (Some(hello), Some(settings)) = (self.hello(), &self.settings) else { return };
        let (Some(pinout), Some(controls)) = (hello.pinout, &mut self.controls) else { return };
        let is_safe = |it: &Wiring| it.pinout() == pinout && it.check_pins().is_ok();
        let wiring = Some(settings.wiring).filter(is_safe).unwrap_or(Wiring::none(pinout));
        let stored = self.stored.clone().unwrap_or_else(|| Settings::default_for(hello.firmware));
        self.tried = (wiring != stored.wiring).then_some(wiring);
        self.host.set_wiring(self.tried);
        let before = self.wiring.replace(wiring);
        if before.is_some_and(|before| before != wiring) {
            // The stick may now be another, with another centre.
            *controls = Controls::new(settings.inputs, hello.stick_max);
            self.oled_seen = false;
        }
        if before != Some(wiring) {
            self.restart_survey();
        }
    }

    fn restart_survey(&mut self) {
        let is_sketch = self.hello().is_some_and(|hello| hello.firmware == Firmware::Sketch);
        let wiring = self.wiring.filter(|_| self.is_surveying);
        self.host.set_survey(wiring.map(|wiring| Survey::of(&wiring, is_sketch)));
    }
}
