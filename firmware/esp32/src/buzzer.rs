//! A square wave from the LED controller, so that a note stays pure while the loop is busy.
//!
//! Source: esp-idf esp_hal_ledc/esp32/include/hal/ledc_ll.h and esp_driver_ledc/src/ledc.c, by
//! the function named.

use esp32::{DPORT, LEDC};
use snakewire_firmware::Pin;

use crate::clock::Crystal;
use crate::pins::{self, PLAIN_OUTPUT};
use crate::system::registers;

/// `LEDC_HS_SIG_OUT0_IDX`
const WAVE_SIGNAL: u16 = 71;
/// The timer counts through this many bits for each period.
const PERIOD_BITS: u8 = 10;
/// The divider has 10 whole bits and 8 of fraction, and is at least 1.
const DIVIDER_FRACTION_BITS: u8 = 8;
const SMALLEST_DIVIDER: u32 = 1 << DIVIDER_FRACTION_BITS;
const LARGEST_DIVIDER: u32 = (1 << 18) - 1;

/// Starts the wave, which then runs for ever: silence is the pin being cut off from it.
pub fn start(crystal: Crystal) {
    // `ledc_ll_enable_bus_clock` and `ledc_ll_reset_register`
    let dport = registers!(DPORT);
    dport.perip_clk_en().modify(|_, w| w.ledc_clk_en().set_bit());
    dport.perip_rst_en().modify(|_, w| w.ledc_rst().set_bit());
    dport.perip_rst_en().modify(|_, w| w.ledc_rst().clear_bit());

    tune(crystal, 1000);

    // After a reset the channel follows timer 0 and goes high at count 0.
    let channel = registers!(LEDC).hsch(0);
    // `ledc_ll_set_duty_int_part`: half a period, above four bits of fraction
    channel.duty().write(|w| unsafe { w.duty().bits(1 << (PERIOD_BITS - 1) << 4) });
    // `ledc_set_duty` and `_ledc_update_duty`
    channel.conf0().write(|w| w.sig_out_en().set_bit());
    channel.conf1().write(|w| unsafe {
        w.duty_inc().set_bit().duty_num().bits(1).duty_cycle().bits(1).duty_scale().bits(0)
    });
    channel.conf1().modify(|_, w| w.duty_start().set_bit());
}

/// Sounds a note, or with 0 falls silent.
pub fn set(crystal: Crystal, pin: Pin, hz: u16) {
    pins::connect(pin, PLAIN_OUTPUT);
    if hz != 0 {
        tune(crystal, hz);
        pins::connect(pin, WAVE_SIGNAL);
    }
}

fn tune(crystal: Crystal, hz: u16) {
    // `ledc_calculate_divisor`
    let divider = (crystal.hz >> (PERIOD_BITS - DIVIDER_FRACTION_BITS)) / u32::from(hz);
    // `ledc_set_timer_params` on the bus clock, then `ledc_ll_timer_rst`
    let timer = registers!(LEDC).hstimer(0).conf();
    timer.write(|w| unsafe {
        w.div_num().bits(divider.clamp(SMALLEST_DIVIDER, LARGEST_DIVIDER));
        w.duty_res().bits(PERIOD_BITS).tick_sel().set_bit().rst().set_bit()
    });
    timer.modify(|_, w| w.rst().clear_bit());
}
