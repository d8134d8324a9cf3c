//! The board's end of the link.

use snakewire_engine::{Millis, Tone};

use crate::controls::Reading;
use crate::panel::PanelSetup;
use crate::survey::PinRequest;
use crate::wire::framing::{Decoder, OVERHEAD, write_to_browser};
use crate::wire::hello::Hello;
use crate::wire::runs::Runs;
use crate::wire::status::Status;
use crate::wire::{Checksum, MAX_BODY, MAX_TONE_MS, PROBE, READ_PINS, WIRE, header};

/// A status goes out at least this often.
const STATUS_MS: u16 = 100;
/// And at most this often, which leaves the wire half empty.
const STATUS_GAP_MS: u16 = 2;
/// After this much silence the browser has gone.
const HAND_BACK_MS: u16 = 3000;

/// What the browser wants done. Do it before the next [`Device::poll_transmit`], which tells
/// the browser that there is room for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    /// A browser has taken over: stop the board's own game, text and sound.
    TakeOver,
    /// The browser has gone: play alone again, with the panel set up as the settings say.
    HandBack,
    /// Use this panel. The browser then redraws all of it.
    Setup(PanelSetup),
    /// Change these `[index, value]` bytes of the matrix, all at once. Ignore an index that the
    /// panel does not have.
    Matrix(&'a [[u8; 2]]),
    /// Write these runs to the OLED.
    Oled(Runs<'a>),
    /// Play this tone in place of any other, and end it on time. A pitch of 0 is silence.
    Tone(Tone),
    /// Use the wiring in these bytes, which [`Wiring::from_bytes`](crate::Wiring::from_bytes) reads,
    /// until the browser has gone. With no bytes, use the stored one.
    Wire(&'a [u8]),
    /// Read these pins, and answer with [`Reply::pin_readings`](crate::Reply::pin_readings).
    ReadPins(PinRequest<'a>),
    /// Send the block as it is stored, sound or not, in [`Reply::settings`](crate::Reply::settings).
    SendSettings,
    /// Call [`Device::send_checksum`] with this many bytes of the running image, or with all of
    /// it if it is shorter.
    SendChecksum(u32),
}

/// Turns a browser's bytes into [`Command`]s, and reports back.
pub struct Device {
    decoder: Decoder<{ MAX_BODY + OVERHEAD }>,
    state: DeviceState,
}

/// Everything but the decoder, which a command borrows.
struct DeviceState {
    /// Its body, which is smaller and quicker to keep than to work out on an Uno.
    hello: [u8; Hello::BYTES],
    /// A stick that moves less than this is not news.
    jitter: u16,
    status: Status,
    reported_stick: [u16; 2],
    /// The tone played last, which a browser can ask for again in fewer bytes.
    tone: Tone,
    attached: bool,
    previous_byte: u8,
    hello_due: bool,
    status_due: bool,
    line_end_due: bool,
    /// Only the low half of the clock is kept, which is smaller and faster on an AVR.
    heard_at: u16,
    status_at: u16,
}

impl Device {
    /// A board that has just started, with no browser attached.
    #[inline(always)]
    pub fn new(hello: Hello) -> Self {
        let state = DeviceState {
            hello: hello.to_bytes(),
            jitter: hello.stick_max / 32,
            status: Status { oled_found: hello.displays.oled_found, ..Status::default() },
            reported_stick: [0; 2],
            tone: Tone { hz: 0, ms: 0 },
            attached: false,
            previous_byte: 0,
            hello_due: false,
            status_due: false,
            line_end_due: true,
            heard_at: 0,
            status_at: 0,
        };
        Self { decoder: Decoder::new(), state }
    }

    /// Whether a browser has taken over.
    pub const fn is_attached(&self) -> bool {
        self.state.attached
    }

    /// Takes a byte from the UART.
    pub fn handle_byte(&mut self, byte: u8, now: Millis) -> Option<Command<'_>> {
        let state = &mut self.state;
        let previous = core::mem::replace(&mut state.previous_byte, byte);
        state.hello_due |= !state.attached && previous == PROBE[0] && byte == PROBE[1];
        let (header, body) = self.decoder.push(byte)?;
        state.heard_at = now as u16;
        state.handle_packet(header, body)
    }

    /// Takes the latest state of the stick and the buttons. Call it every millisecond or two.
    pub fn handle_reading(&mut self, reading: Reading) {
        let state = &mut self.state;
        let jitter = state.jitter;
        let moved = |axis: usize| reading.stick[axis].abs_diff(state.reported_stick[axis]);
        state.status_due |= moved(0) > jitter
            || moved(1) > jitter
            || reading.changes != state.status.reading.changes;
        state.status.reading = reading;
    }

    /// Gives [`Command::HandBack`] once the browser has been silent for too long. Call it on
    /// every pass of the loop.
    pub fn handle_timeout(&mut self, now: Millis) -> Option<Command<'static>> {
        let silence = (now as u16).wrapping_sub(self.state.heard_at);
        if silence >= HAND_BACK_MS { self.state.hand_back() } else { None }
    }

    /// Says whether an OLED is answering. One that has just come back is redrawn.
    pub fn set_oled_found(&mut self, found: bool) {
        if found != self.state.status.oled_found {
            self.state.status.oled_found = found;
            Hello::toggle_oled_found(&mut self.state.hello);
            self.request_redraw();
        }
    }

    /// Asks the browser for the set-up and the whole picture again, after a fault in the panel.
    pub fn request_redraw(&mut self) {
        self.state.status.redraws = self.state.status.redraws.wrapping_add(1);
        self.state.status_due = true;
    }

    /// Writes at most one packet of at most 40 bytes. Call it on every pass of the loop on which
    /// there is room for that.
    pub fn poll_transmit(&mut self, now: Millis, out: &mut impl FnMut(u8)) {
        let state = &mut self.state;
        let wait = if state.status_due { STATUS_GAP_MS } else { STATUS_MS };
        if core::mem::take(&mut state.line_end_due) {
            // Invisible in a serial monitor, but it wakes a hidden tab, whose timers are slow.
            out(b'\r');
            out(b'\n');
        } else if core::mem::take(&mut state.hello_due) {
            write_to_browser(header::HELLO, &state.hello, out);
        } else if state.attached && (now as u16).wrapping_sub(state.status_at) >= wait {
            state.status_due = false;
            state.status_at = now as u16;
            state.reported_stick = state.status.reading.stick;
            let (header, body) = state.status.to_packet();
            write_to_browser(header, &body, out);
        }
    }

    /// Answers [`Command::SendChecksum`].
    pub fn send_checksum(&self, image: impl Iterator<Item = u8>, out: &mut impl FnMut(u8)) {
        write_to_browser(header::CHECKSUM, &Checksum::of(image).to_bytes(), out);
    }
}

impl DeviceState {
    fn handle_packet<'a>(&mut self, header: u8, body: &'a [u8]) -> Option<Command<'a>> {
        match header {
            header::ASK_SETTINGS => Some(Command::SendSettings),
            header::ASK_CHECKSUM => {
                Some(Command::SendChecksum(u32::from_le_bytes(body.try_into().ok()?)))
            }
            header::OPEN => {
                (self.status.last, self.status.received, self.status_due) = (0, 0, true);
                // An earlier probe goes unanswered: the browser would take a hello now for a restart.
                self.hello_due = false;
                (!core::mem::replace(&mut self.attached, true)).then_some(Command::TakeOver)
            }
            header::CLOSE => self.hand_back(),
            header::PING.. if self.attached => self.handle_numbered(header, body),
            // A numbered packet here is from a browser that has missed a restart.
            header::ASK_HELLO | header::PING.. => {
                self.hello_due = true;
                None
            }
            _ => None,
        }
    }

    fn handle_numbered<'a>(&mut self, header: u8, body: &'a [u8]) -> Option<Command<'a>> {
        self.status.last = header & header::NUMBER;
        self.status.received = self.status.received.wrapping_add(1);
        self.status_due = true;
        match (header & !header::NUMBER, body) {
            (header::PINS, [WIRE, wiring @ ..]) => Some(Command::Wire(wiring)),
            (header::PINS, [READ_PINS, pins @ ..]) => Some(Command::ReadPins(PinRequest(pins))),
            (header::SETUP, _) => PanelSetup::from_bytes(body).map(Command::Setup),
            (header::TONE, _) => {
                if let &[hz_low, hz_high, ms_low, ms_high] = body {
                    self.tone.hz = u16::from_le_bytes([hz_low, hz_high]);
                    self.tone.ms = u16::from_le_bytes([ms_low, ms_high]).min(MAX_TONE_MS);
                }
                Some(Command::Tone(self.tone))
            }
            (header::MATRIX, _) => Some(Command::Matrix(body.as_chunks().0)),
            (header::OLED, _) => Some(Command::Oled(Runs::new(body))),
            _ => None,
        }
    }

    fn hand_back(&mut self) -> Option<Command<'static>> {
        self.line_end_due |= self.attached;
        core::mem::take(&mut self.attached).then_some(Command::HandBack)
    }
}
