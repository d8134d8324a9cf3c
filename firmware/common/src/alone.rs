//! The game that a board plays while no browser is attached.

use snakewire_engine::{Console, Event, Millis, Rules};
use snakewire_link::{Controls, DisplaySettings, InputSettings};

use crate::display::PanelDriver;
use crate::hardware::Hardware;
use crate::painter::Painter;
use crate::peripherals::Peripherals;

pub(crate) struct Alone<const CAPACITY: usize, const BYTES: usize, const MARQUEE: bool> {
    controls: Controls,
    pub(crate) painter: Painter<BYTES>,
    console: Console<CAPACITY, BYTES, MARQUEE>,
}

impl<const CAPACITY: usize, const BYTES: usize, const MARQUEE: bool>
    Alone<CAPACITY, BYTES, MARQUEE>
{
    #[inline(always)]
    pub(crate) fn new(
        rules: &Rules,
        (inputs, panel): (InputSettings, DisplaySettings),
        seed: u32,
        stick_max: u16,
    ) -> Self {
        let display = rules.display();
        Self {
            controls: Controls::new(inputs, stick_max),
            painter: Painter::new(panel, display.width(), display.height()),
            console: Console::switched_off(*rules, seed),
        }
    }

    /// Opens as at power-on, keeping the best score.
    #[inline(never)]
    pub(crate) fn begin(
        &mut self,
        io: &Peripherals<impl Hardware>,
        display: &mut impl PanelDriver,
    ) {
        self.console.power_on(io.now);
        self.painter.start_afresh(display);
    }

    /// Reads the controls, which steer if the board is `playing`. They are watched in any case,
    /// so that they know the stick's centre when a browser hands back.
    #[inline(never)]
    pub(crate) fn steer(&mut self, io: &Peripherals<impl Hardware>, playing: bool) {
        let console = &mut self.console;
        self.controls.set_heading(console.intended_heading());
        self.controls.handle_reading(&io.reading, io.now, &mut |input| {
            if playing {
                console.handle_input(input, io.now);
            }
        });
    }

    /// Moves the game on, and passes on its sounds, its news and its picture.
    pub(crate) fn play(&mut self, io: &mut Peripherals<impl Hardware>) {
        self.advance(io.now);
        while let Some(event) = self.console.poll_event() {
            announce(&event, io);
        }
        self.draw();
    }

    // These two are not inlined, so that an Uno's stack holds the needs of only one at a time.
    #[inline(never)]
    fn advance(&mut self, now: Millis) {
        self.console.handle_timeout(now);
    }

    #[inline(never)]
    fn draw(&mut self) {
        self.painter.next_picture(|frame| self.console.poll_frame(frame));
    }
}

#[inline(never)]
fn announce(event: &Event, io: &mut Peripherals<impl Hardware>) {
    if let Event::Tone(tone) = *event {
        io.play(tone);
    } else if let Some(line) = event.log_line() {
        line.as_bytes().iter().for_each(|&byte| io.send(byte));
        io.send(b'\r');
        io.send(b'\n');
    }
}
