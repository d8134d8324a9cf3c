//! The loop that every board runs: a terminal while a browser is attached, and a game otherwise.

use snakewire_engine::{Millis, Rules};
use snakewire_link::{
    Board, Command, Device, Displays, Hello, Inputs, Run, Runs, Settings, VERSION,
};

use crate::alone::Alone;
use crate::capacity::GameCapacity;
use crate::display::PanelDriver;
use crate::hardware::{Hardware, settings_block};
use crate::painter::STRIP;
use crate::peripherals::Peripherals;

/// Runs the board for ever.
#[inline(always)]
pub fn run<const CAPACITY: usize, const BYTES: usize, const MARQUEE: bool>(
    room: GameCapacity<CAPACITY, BYTES, MARQUEE>,
    board: impl Hardware,
    mut display: impl PanelDriver,
) -> ! {
    let rules = room.rules_of(&board);
    run_with::<CAPACITY, BYTES, MARQUEE>(&rules, board, &mut display)
}

/// Kept apart, so that the settings are read before the game takes up most of an Uno's stack.
#[inline(never)]
fn run_with<const CAPACITY: usize, const BYTES: usize, const MARQUEE: bool>(
    rules: &Rules,
    board: impl Hardware,
    display: &mut impl PanelDriver,
) -> ! {
    let mut device_loop = DeviceLoop::<_, _, CAPACITY, BYTES, MARQUEE>::new(rules, board, display);
    loop {
        device_loop.pass();
    }
}

/// All that a board knows. [`run`] makes one and calls [`DeviceLoop::pass`] for ever.
pub struct DeviceLoop<'a, B, D, const CAPACITY: usize, const BYTES: usize, const MARQUEE: bool> {
    /// When the work of every millisecond was last done; `None` before the first pass.
    ticked_at: Option<Millis>,
    oled_found: bool,
    io: Peripherals<B>,
    display: &'a mut D,
    device: Device,
    alone: Alone<CAPACITY, BYTES, MARQUEE>,
}

impl<
    'a,
    B: Hardware,
    D: PanelDriver,
    const CAPACITY: usize,
    const BYTES: usize,
    const MARQUEE: bool,
> DeviceLoop<'a, B, D, CAPACITY, BYTES, MARQUEE>
{
    /// A board that has just been switched on. Inlined, so that it is built where it will stay:
    /// an Uno has no room for a second copy.
    #[inline(always)]
    pub fn new(rules: &Rules, mut board: B, display: &'a mut D) -> Self {
        let seed = settings_block(&board).seed();
        let seed = seed.unwrap_or_else(|| board.noise());
        let calibration =
            settings_block(&board).calibration(B::BOARD.into(), &B::BOARD.default_wiring());
        let alone = Alone::new(rules, calibration, seed, B::STICK_MAX);
        let device = Device::new(hello::<B>(display.kinds()));
        Self {
            ticked_at: None,
            oled_found: false,
            io: Peripherals::new(board),
            alone,
            display,
            device,
        }
    }

    /// Does whatever is waiting to be done.
    #[inline(always)]
    pub fn pass(&mut self) {
        self.io.update();
        if self.ticked_at != Some(self.io.now) {
            self.tick();
        }
        let received = self.receive();
        let painted = !self.device.is_attached() && self.alone.painter.paint(self.display);
        self.device.poll_transmit(self.io.now, &mut sender(&mut self.io));
        if !received && !painted {
            self.io.board.idle();
        }
    }

    #[inline(never)]
    fn tick(&mut self) {
        self.device.handle_reading(self.io.reading);
        self.maintain_display();
        let is_first = self.ticked_at.replace(self.io.now).is_none();
        let begins = is_first || self.device.handle_timeout(self.io.now).is_some();
        let playing = !self.device.is_attached();
        self.alone.steer(&self.io, playing);
        // The game's first line waits a tick, until the link has ended the line before it.
        if begins {
            self.alone.begin(&self.io, self.display);
        } else if playing {
            self.alone.play(&mut self.io);
        }
    }

    fn maintain_display(&mut self) {
        let lost_picture = self.display.maintain(self.io.now);
        let found = self.display.kinds().oled_found;
        let was_found = core::mem::replace(&mut self.oled_found, found);
        self.device.set_oled_found(found);
        if lost_picture {
            self.device.request_redraw();
        }
        if (lost_picture || found != was_found) && !self.device.is_attached() {
            self.alone.painter.start_afresh(self.display);
        }
    }

    /// Reads up to the end of one command, carries it out and says whether there was one.
    #[inline(never)]
    fn receive(&mut self) -> bool {
        let Self { io, display, device, alone, .. } = self;
        let display = &mut **display;
        while let Some(byte) = io.board.read_byte() {
            let Some(command) = device.handle_byte(byte, io.now) else { continue };
            match command {
                Command::TakeOver => io.silence(),
                Command::HandBack => alone.begin(io, display),
                Command::Setup(setup) => display.set_up(setup),
                Command::Matrix(changes) => {
                    changes.iter().for_each(|&[index, byte]| display.set_matrix_byte(index, byte));
                    display.show_matrix();
                }
                Command::Oled(runs) => write_runs(runs, display, io),
                Command::Tone(tone) => io.play(tone),
                Command::Wire(_) | Command::ReadPins(_) => {}
                Command::SendSettings => send_settings(device, io),
                Command::SendChecksum(length) => send_checksum(device, io, length),
            }
            return true;
        }
        false
    }
}

/// One type of closure for every packet, so that the image holds one copy of the framing.
fn sender<B: Hardware>(io: &mut Peripherals<B>) -> impl FnMut(u8) {
    |byte| io.send(byte)
}

#[inline(never)]
fn write_runs(runs: Runs, display: &mut impl PanelDriver, io: &mut Peripherals<impl Hardware>) {
    let mut buffer = [0; STRIP as usize];
    for Run { page, mut column, mut pixels } in runs {
        while pixels.len() > 0 {
            let strip = &mut buffer[..pixels.len().min(STRIP.into())];
            strip.fill_with(|| pixels.next().unwrap_or(0));
            display.write_oled(page, column, strip);
            column += STRIP;
        }
        // A packet of fills can take longer than a tap on a button.
        io.update();
    }
}

#[inline(never)]
fn send_settings(device: &Device, io: &mut Peripherals<impl Hardware>) {
    let io = core::cell::RefCell::new(io);
    let block = (0..Settings::BYTES).map(|index| io.borrow().board.settings_byte(index));
    device.send_settings(block, &mut |byte| io.borrow_mut().send(byte));
}

#[inline(never)]
fn send_checksum<B: Hardware>(device: &Device, io: &mut Peripherals<B>, length: u32) {
    let wanted = B::image().take(length.try_into().unwrap_or(usize::MAX));
    device.send_checksum(wanted, &mut sender(io));
}

#[inline(always)]
fn hello<B: Hardware>(displays: Displays) -> Hello {
    // Hidden from the optimiser, the ID stays whole in the image, where `cargo xtask` checks it.
    let id = core::hint::black_box(
        const {
            &match u32::from_str_radix(B::BUILD_ID, 16) {
                Ok(id) => id,
                Err(_) => panic!("the build ID must be eight hexadecimal digits"),
            }
        },
    );
    let [a, b, c, d] = id.to_be_bytes();
    let (buttons, buzzer) = (B::BOARD == Board::Esp32, B::BOARD != Board::UnoR4);
    Hello {
        version: VERSION,
        firmware: B::BOARD.into(),
        build: [a, b, c, d, 0, 0, 0, 0],
        displays,
        inputs: Inputs { stick: true, switch: true, buttons, buzzer },
        stick_max: B::STICK_MAX,
        buffer: B::RECEIVE_BUFFER.into(),
        pinout: None,
    }
}
