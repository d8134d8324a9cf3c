//! The stick: x on A0, y on A1 and its switch on D2. The axes are read in the background.

use core::cell::Cell;

use avr_device::interrupt::{self, Mutex};

use crate::chip;

const X: u8 = 0;
const Y: u8 = 1;
/// A2 and A3, which no tutorial uses.
const NOISY_CHANNELS: [u8; 2] = [2, 3];

static READINGS: Mutex<[Cell<u16>; 2]> = Mutex::new([Cell::new(0), Cell::new(0)]);

/// Returns a seed, gathered before the stick takes the ADC over. Interrupts must still be off.
pub fn start() -> u32 {
    let chip = chip();
    chip.PORTD.portd().modify(|_, w| w.pd2().set_bit());
    // The pull-ups hold an unwired axis still. They lift a wired one's centre by about 3 %.
    chip.PORTC.portc().modify(|_, w| w.pc0().set_bit().pc1().set_bit());

    let mut noise = 0u32;
    for _ in 0..12u8 {
        for channel in NOISY_CHANNELS {
            noise = noise.rotate_left(1).wrapping_add(noise << 8) ^ u32::from(read_now(channel));
        }
    }
    interrupt::free(|cs| {
        let [x, y] = READINGS.borrow(cs);
        x.set(read_now(X));
        y.set(read_now(Y));
    });
    // Writing a one clears the flag that these conversions have left.
    chip.ADC.adcsra().modify(|_, w| w.adif().set_bit());
    noise
}

pub fn readings() -> [u16; 2] {
    interrupt::free(|cs| {
        let [x, y] = READINGS.borrow(cs);
        [x.get(), y.get()]
    })
}

pub fn is_pressed() -> bool {
    chip().PORTD.pind().read().pd2().bit_is_clear()
}

/// Reads x, and then y.
#[inline(always)]
pub fn begin_reading() {
    convert(X, true);
}

fn read_now(channel: u8) -> u16 {
    let adc = chip().ADC;
    convert(channel, false);
    while adc.adcsra().read().adsc().bit_is_set() {}
    adc.adc().read().bits()
}

/// Against the 5 V supply, at 125 kHz.
#[inline(always)]
fn convert(channel: u8, interrupt: bool) {
    let adc = chip().ADC;
    // SAFETY: every caller names a channel that exists.
    adc.admux().write(|w| unsafe { w.refs().avcc().mux().bits(channel) });
    adc.adcsra().write(|w| {
        w.aden().set_bit().adps().prescaler_128().adie().bit(interrupt).adsc().set_bit()
    });
}

#[avr_device::interrupt(atmega328p)]
fn ADC() {
    let adc = chip().ADC;
    let reading = adc.adc().read().bits();
    interrupt::free(|cs| {
        let [x, y] = READINGS.borrow(cs);
        if adc.admux().read().mux().bits() == X {
            x.set(reading);
            convert(Y, true);
        } else {
            y.set(reading);
        }
    });
}
