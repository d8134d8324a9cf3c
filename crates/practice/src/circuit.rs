//! A board's pins with its parts wired to them: the [`Hardware`] that the firmware runs on.

use snakewire_engine::Frame;
use snakewire_firmware::{Board, Hardware, Millis, Pin, PinMode};
use snakewire_link::{Panel, Role, Settings, Wiring};

use crate::Kit;
use crate::parts::{AnalogStick, BuiltInLeds, Max7219Chain, OledModule};
use crate::uart::{MILLISECOND, Nanos, Uart};

/// What the firmware's own steps take, at about the pace of an Uno.
const PIN_CHANGE: Nanos = 300;
const PAUSE: Nanos = 1300;
/// Pins are numbered below this on all three boards.
const PINS: usize = 40;
const STORE_BYTES: usize = 64;

enum Module {
    Matrix(Max7219Chain),
    Oled(Box<OledModule>),
    /// The board's own LEDs, if it has any.
    None,
}

pub(crate) struct Circuit {
    pub(crate) now: Nanos,
    pub(crate) to_board: Uart,
    pub(crate) to_page: Uart,
    pub(crate) block: [u8; Settings::BYTES],
    pub(crate) stick: AnalogStick,
    /// The contacts that are closed.
    pub(crate) held: Vec<Role>,
    pub(crate) buzzer_hz: u16,
    /// Where the wires really are, whatever the firmware is told.
    wiring: Wiring,
    board: Board,
    panel: Option<Panel>,
    module: Module,
    leds: BuiltInLeds,
    modes: [PinMode; PINS],
    is_driven_low: [bool; PINS],
    store: [u8; STORE_BYTES],
    seed: u32,
}

impl Circuit {
    pub(crate) fn new(kit: &Kit, seed: u32) -> Self {
        Self {
            now: 0,
            to_board: Uart::default(),
            to_page: Uart::default(),
            block: kit.settings.to_bytes(),
            stick: AnalogStick::default(),
            held: Vec::new(),
            buzzer_hz: 0,
            wiring: kit.settings.wiring,
            board: kit.board,
            panel: kit.panel(),
            module: match kit.panel() {
                Some(Panel::Max7219 { modules }) => Module::Matrix(Max7219Chain::new(modules)),
                Some(Panel::BuiltIn) | None => Module::None,
                Some(oled) => Module::Oled(Box::new(OledModule::new(oled.height()))),
            },
            leds: BuiltInLeds::default(),
            modes: [PinMode::Floating; PINS],
            is_driven_low: [false; PINS],
            store: [0xFF; STORE_BYTES],
            seed,
        }
    }

    /// The chip lets go of everything. A module keeps its picture, since it still has power.
    pub(crate) fn hold_in_reset(&mut self) {
        (self.modes, self.is_driven_low) = ([PinMode::Floating; PINS], [false; PINS]);
        (self.leds, self.buzzer_hz, self.to_page) = Default::default();
    }

    /// What the display shows, and how brightly from 0 to 15. It is turned whenever the stick is.
    pub(crate) fn picture(&self) -> Option<(Frame, u8)> {
        let is_turned = self.stick.is_turned;
        self.panel.map(|_| match &self.module {
            Module::Matrix(chain) => (chain.picture(is_turned), chain.brightness()),
            Module::Oled(oled) => (oled.picture(is_turned), oled.brightness()),
            Module::None => (self.leds.picture(), 15),
        })
    }

    fn mode(&self, pin: Pin) -> PinMode {
        self.modes[usize::from(pin.0)]
    }

    /// Whether the board drives the wire of this role low.
    fn is_low(&self, role: Role) -> bool {
        self.wiring.get(role).is_some_and(|pin| self.is_driven_low[usize::from(pin.0)])
    }

    fn drive(&mut self, pin: Pin, is_high: bool) {
        self.now += PIN_CHANGE;
        self.is_driven_low[usize::from(pin.0)] = !is_high;
        let matrix = Role::MATRIX.map(|role| !self.is_low(role));
        let bus = Role::OLED.map(|role| !self.is_low(role));
        match &mut self.module {
            Module::Matrix(chain) => _ = chain.set_lines(matrix),
            Module::Oled(oled) => oled.set_lines(bus),
            Module::None => {}
        }
    }

    /// What a part puts on a pin, if it puts anything there.
    fn voltage_from_part(&self, pin: Pin, highest: u16) -> Option<u16> {
        let role = self.wiring.role_of(pin).filter(|&role| self.wiring.get(role) == Some(pin))?;
        match (role, &self.module) {
            (Role::X | Role::Y, _) => {
                let supply = self.wiring.get(Role::High).map(|pin| self.mode(pin));
                let reading = self.stick.readings(highest)[usize::from(role == Role::Y)];
                Some(if supply.is_none_or(|mode| mode == PinMode::High) { reading } else { 0 })
            }
            (Role::Sda, Module::Oled(oled)) if oled.pulls_sda() => Some(0),
            // The module has pull-ups of its own.
            (Role::Sda | Role::Scl, Module::Oled(_)) => Some(highest),
            _ if !self.held.contains(&role) => None,
            _ => Some(if self.wiring.goes_to_supply(role) { highest } else { 0 }),
        }
    }

    fn voltage(&self, pin: Pin) -> u16 {
        let highest = self.board.facts().highest_reading;
        if self.is_driven_low[usize::from(pin.0)] {
            return 0;
        }
        // A button has a resistor of its own where the chip has no pull for it.
        let resting = || self.wiring.wire_on(pin).map(|(_, _, mode)| mode);
        let facts = self.board.pinout().facts(pin).ok();
        self.voltage_from_part(pin, highest).unwrap_or_else(|| match self.mode(pin) {
            PinMode::High | PinMode::OpenDrain => highest,
            PinMode::PullUp if facts.is_some_and(|it| it.has_pull_up) => highest,
            PinMode::PullDown if facts.is_some_and(|it| it.has_pull_down) => 0,
            _ if resting() == Some(PinMode::PullUp) => highest,
            _ if resting() == Some(PinMode::PullDown) => 0,
            // A floating pin wanders.
            _ => (self.now / MILLISECOND * 37 % u64::from(highest / 2)) as u16,
        })
    }
}

impl Hardware for Circuit {
    const BUILD_ID: &'static str = "00000000";
    const RECEIVE_BUFFER: u8 = 255;
    const STORE_BYTES: u16 = STORE_BYTES as u16;
    const BLOCK_BYTES: u16 = Self::STORE_BYTES;
    type Line = u8;

    fn board(&self) -> Board {
        self.board
    }

    fn millis(&mut self) -> Millis {
        (self.now / MILLISECOND) as Millis
    }

    fn idle(&mut self) {
        let next_tick = (self.now / MILLISECOND + 1) * MILLISECOND;
        let next_byte = self.to_board.next_arrival().unwrap_or(next_tick);
        self.now = next_byte.clamp(self.now, next_tick);
    }

    fn read_byte(&mut self) -> Option<u8> {
        self.to_board.receive(self.now)
    }

    fn try_write_byte(&mut self, byte: u8) -> bool {
        self.to_page.send(byte, self.now);
        true
    }

    fn set_mode(&mut self, pin: Pin, mode: PinMode) {
        self.modes[usize::from(pin.0)] = mode;
        self.drive(pin, mode != PinMode::Low);
    }

    fn line(&self, pin: Pin) -> u8 {
        pin.0
    }

    fn is_high(&mut self, line: u8) -> bool {
        self.voltage(Pin(line)) > self.board.facts().highest_reading / 2
    }

    fn write(&mut self, line: u8, high: bool) {
        self.drive(Pin(line), high);
    }

    fn set_released(&mut self, line: u8, released: bool) {
        self.drive(Pin(line), released);
    }

    fn pause(&mut self) {
        self.now += PAUSE;
    }

    fn measure(&mut self, pin: Pin) -> u16 {
        self.voltage(pin)
    }

    fn set_tone(&mut self, pin: Pin, hz: u16) {
        if self.wiring.get(Role::Buzzer) == Some(pin) {
            self.buzzer_hz = hz;
        }
    }

    fn show_built_in(&mut self, columns: &[u8]) {
        self.leds.columns.copy_from_slice(columns);
    }

    fn noise(&mut self) -> u32 {
        self.seed ^ self.now as u32
    }

    fn settings_byte(&self, index: u8) -> u8 {
        self.block[usize::from(index)]
    }

    fn read_store(&mut self, index: u16) -> u8 {
        self.store[usize::from(index)]
    }

    fn write_store(&mut self, index: u16, byte: u8) {
        self.store[usize::from(index)] = byte;
    }

    fn erase_block(&mut self, _: u16) {
        self.store.fill(0xFF);
    }
}
