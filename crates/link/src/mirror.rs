//! All that a page needs in order to mirror a game onto a board.

use heapless::Deque;
use snakewire_engine::{Direction, Frame, Input, Millis, Tone};

use crate::board::Firmware;
use crate::controls::{Controls, Reading};
use crate::fit::{CannotFit, Fit};
use crate::host::{Event, Host, OtherProgram, State};
use crate::panel::Panel;
use crate::settings::Settings;
use crate::survey::{PinReading, Survey};
use crate::wire::Checksum;
use crate::wire::hello::{Displays, Hello, Inputs};
use crate::wiring::Wiring;

/// The browser's end of the link: frames and tones go to the board, and inputs come back.
///
/// Make one when the port opens. After every other call, and at [`Mirror::poll_timeout`], write
/// out [`Mirror::poll_transmit`] and take what [`Mirror::poll_input`] has.
pub struct Mirror {
    host: Host,
    frame: Frame,
    /// What the board has stored, and what is in use.
    stored: Option<Settings>,
    settings: Option<Settings>,
    /// The wiring that the board has been told to use, if it can be told.
    wiring: Option<Wiring>,
    is_surveying: bool,
    controls: Option<Controls>,
    inputs: Deque<Input, 32>,
    reading: Option<Reading>,
    oled_found: bool,
    /// An OLED that comes loose is reported as missing, not swapped for a matrix.
    oled_seen: bool,
    checksum: Option<Checksum>,
}

impl Mirror {
    /// Starts looking for a board.
    pub fn new(now: Millis) -> Self {
        Self {
            host: Host::new(now),
            frame: Frame::new(0, 0),
            stored: None,
            settings: None,
            wiring: None,
            is_surveying: false,
            controls: None,
            inputs: Deque::new(),
            reading: None,
            oled_found: false,
            oled_seen: false,
            checksum: None,
        }
    }

    /// Takes bytes from the port.
    pub fn handle_bytes(&mut self, bytes: &[u8], now: Millis) {
        for &byte in bytes {
            let firmware = self.hello().map(|hello| hello.firmware);
            match self.host.handle_byte(byte, now) {
                Some(Event::Hello(hello)) => self.handle_oled(hello.displays.oled_found),
                Some(Event::Settings(block)) => {
                    let stored = firmware.and_then(|it| Settings::from_bytes(block, it));
                    self.handle_stored(stored, now);
                }
                Some(Event::Status { reading, oled_found, is_first }) => {
                    self.handle_oled(oled_found);
                    self.handle_reading(reading, is_first, now);
                }
                Some(Event::Checksum(checksum)) => self.checksum = Some(checksum),
                None => {}
            }
        }
    }

    /// The bytes to write now, which may be none. This also acts on any deadline that has come.
    pub fn poll_transmit(&mut self, now: Millis) -> &[u8] {
        self.host.poll_transmit(now)
    }

    /// When to call [`Mirror::poll_transmit`] if nothing happens sooner.
    pub fn poll_timeout(&self) -> Option<Millis> {
        self.host.poll_timeout()
    }

    /// The next thing that the player did on the board.
    pub fn poll_input(&mut self) -> Option<Input> {
        self.inputs.pop_front()
    }

    /// Shows a frame, now or as soon as there is a board. One that cannot fit leaves it dark.
    pub fn set_frame(&mut self, frame: &Frame) {
        self.frame.clone_from(frame);
        self.redraw();
    }

    /// Plays a tone on the board's buzzer.
    pub fn play(&mut self, tone: Tone, now: Millis) {
        self.host.play(tone, now);
    }

    /// See [`Controls::set_heading`].
    pub fn set_heading(&mut self, heading: Option<Direction>) {
        if let Some(controls) = &mut self.controls {
            controls.set_heading(heading);
        }
    }

    /// Uses these settings at once, without storing them on the board. Set before the board has
    /// answered, they apply only if it stores none.
    ///
    /// Their wiring is tried too, if [`Mirror::can_rewire`], and lasts until the link ends. It may
    /// be unfinished. With one that is unsafe or for another kind of board, no pin is driven.
    pub fn set_settings(&mut self, settings: Settings) {
        if let Some(controls) = &mut self.controls {
            controls.set_settings(settings.inputs);
        }
        self.settings = Some(settings);
        self.rewire();
        self.redraw();
    }

    /// Starts or stops reading every pin that the board does not drive. The readings replace one
    /// another as fast as the link allows, which is every 10 to 100 ms.
    pub fn set_surveying(&mut self, is_surveying: bool) {
        if core::mem::replace(&mut self.is_surveying, is_surveying) != is_surveying {
            self.restart_survey();
        }
    }

    /// Asks for the checksum of the first `length` bytes of the running image.
    pub fn request_checksum(&mut self, length: u32) {
        self.checksum = None;
        self.host.request_checksum(length);
    }

    /// Ends the link, and gives the last bytes to write before closing the port.
    pub fn close(&mut self, now: Millis) -> &[u8] {
        self.host.close(now)
    }

    /// How the link stands.
    pub const fn state(&self) -> State {
        self.host.state()
    }

    /// The board's description of itself.
    pub const fn hello(&self) -> Option<Hello> {
        self.host.hello()
    }

    /// What seems to be answering instead of the firmware.
    pub const fn other_program(&self) -> Option<OtherProgram> {
        self.host.other_program()
    }

    /// The settings in use.
    pub const fn settings(&self) -> Option<&Settings> {
        self.settings.as_ref()
    }

    /// The settings on the board, unless it has been given none.
    pub const fn stored_settings(&self) -> Option<&Settings> {
        self.stored.as_ref()
    }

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

    /// The raw stick and buttons, as last reported.
    pub const fn reading(&self) -> Option<Reading> {
        self.reading
    }

    /// Where the stick rests, as raw x and y, once that is known.
    pub fn centre(&self) -> [Option<u16>; 2] {
        self.controls.as_ref().map_or([None; 2], Controls::centre)
    }

    /// See [`Controls::thresholds`].
    pub fn thresholds(&self) -> [Option<(u16, u16)>; 2] {
        self.controls.as_ref().map_or([None; 2], Controls::thresholds)
    }

    /// The answer to [`Mirror::request_checksum`].
    pub const fn checksum(&self) -> Option<Checksum> {
        self.checksum
    }

    /// The panel in use.
    pub fn panel(&self) -> Option<Panel> {
        Some(self.settings.as_ref()?.display.setup(self.displays()?).panel)
    }

    /// Why a picture of this size cannot be shown, if it cannot.
    pub fn cannot_fit(&self, width: u8, height: u8) -> Option<CannotFit> {
        Fit::new(width, height, self.panel()?, &self.settings.as_ref()?.display).err()
    }

    /// Whether the panel in use is an OLED that does not answer.
    pub fn is_oled_missing(&self) -> bool {
        self.panel().is_some_and(Panel::is_oled) && !self.oled_found
    }

    /// Whether the board has acknowledged all of the newest frame.
    pub fn is_shown(&self) -> bool {
        self.host.is_shown()
    }

    /// The displays that the board has with the wiring in use, once its settings have been read.
    pub fn displays(&self) -> Option<Displays> {
        self.controls.as_ref()?;
        let displays = self.wiring.map_or(self.hello()?.displays, |wiring| wiring.displays());
        Some(Displays { oled_found: self.oled_seen, ..displays })
    }

    /// The controls and the buzzer that it has with that wiring.
    pub fn inputs(&self) -> Option<Inputs> {
        Some(self.wiring.map_or(self.hello()?.inputs, |wiring| wiring.inputs()))
    }

    /// Tells the board which wiring to use, once its own is known.
    fn rewire(&mut self) {
        let (Some(hello), Some(settings)) = (self.hello(), &self.settings) else { return };
        let (Some(pinout), Some(controls)) = (hello.pinout, &mut self.controls) else { return };
        let is_safe = |it: &Wiring| it.pinout() == pinout && it.check_pins().is_ok();
        let wiring = Some(settings.wiring).filter(is_safe).unwrap_or(Wiring::none(pinout));
        let stored = self.stored.clone().unwrap_or_else(|| Settings::default_for(hello.firmware));
        self.host.set_wiring((wiring != stored.wiring).then_some(wiring));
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

    fn handle_oled(&mut self, found: bool) {
        self.oled_found = found;
        if found && !core::mem::replace(&mut self.oled_seen, true) {
            self.redraw();
        }
    }

    fn handle_stored(&mut self, stored: Option<Settings>, now: Millis) {
        let Some(hello) = self.hello() else { return };
        // A board that has only restarted keeps any calibration that is under way.
        let keep = match self.controls {
            Some(_) => stored == self.stored,
            None => hello.firmware == Firmware::Sketch,
        };
        self.stored = stored;
        let kept = if keep && self.settings.is_some() { &self.settings } else { &self.stored };
        let mut settings = kept.clone().unwrap_or_else(|| Settings::default_for(hello.firmware));
        if let Some(pinout) = hello.pinout.filter(|&it| it != settings.wiring.pinout()) {
            settings.wiring = Wiring::none(pinout);
        }
        if self.controls.is_none() {
            self.controls = Some(Controls::new(settings.inputs, hello.stick_max));
            if let Some(reading) = self.reading {
                self.handle_reading(reading, true, now);
            }
        }
        self.set_settings(settings);
    }

    fn handle_reading(&mut self, reading: Reading, is_first: bool, now: Millis) {
        self.reading = Some(reading);
        let Some(controls) = &mut self.controls else { return };
        if is_first {
            controls.forget_presses();
        }
        controls.handle_reading(&reading, now, &mut |input| {
            // Only a caller that has stopped taking inputs can fill the queue.
            self.inputs.push_back(input).ok();
        });
    }

    fn redraw(&mut self) {
        let (Some(settings), Some(displays)) = (&self.settings, self.displays()) else { return };
        let (setup, frame) = (settings.display.setup(displays), &self.frame);
        let fit = Fit::new(frame.width(), frame.height(), setup.panel, &settings.display);
        let bytes = (0..setup.panel.bytes()).map(|at| fit.map_or(0, |fit| fit.byte(frame, at)));
        self.host.set_setup(setup);
        self.host.set_frame(bytes);
    }
}
