//! Both ADCs, one conversion at a time. The second is free because the radio is off.
//!
//! Source: esp-idf esp_hal_ana_conv/esp32/include/hal/adc_ll.h, by the function named. `Adc::new`
//! in esp-hal analog/adc/esp32.rs does the same.

use esp32::{APB_CTRL, SENS};

use crate::system::{registers, wait_until};

const MAX: u16 = 4095;

/// The pin of each channel: eight of the first ADC, then ten of the second.
/// Source: esp-idf soc/esp32/include/soc/adc_channel.h.
const PINS: [u8; 18] = [36, 37, 38, 39, 32, 33, 34, 35, 4, 0, 2, 15, 13, 12, 14, 27, 25, 26];
/// An input-only pin that every board has.
const NOISY_PIN: u8 = 35;

pub fn start() {
    const TWELVE_BITS: u8 = 3;
    const WIDEST_RANGE_ON_EVERY_CHANNEL: u32 = u32::MAX;
    const FORCED_ON: u8 = 3;
    const FORCED_OFF: u8 = 2;

    let sens = registers!(SENS);
    // `adc_oneshot_ll_set_output_bits`, `adc_oneshot_ll_output_invert` (without which readings
    // are upside down) and `adc_ll_set_controller`
    sens.sar_start_force().modify(|_, w| unsafe {
        w.sar1_bit_width().bits(TWELVE_BITS).sar2_bit_width().bits(TWELVE_BITS)
    });
    sens.sar_read_ctrl().modify(|_, w| unsafe {
        w.sar1_sample_bit().bits(TWELVE_BITS).sar1_data_inv().set_bit().sar1_dig_force().clear_bit()
    });
    sens.sar_read_ctrl2().modify(|_, w| unsafe {
        w.sar2_sample_bit().bits(TWELVE_BITS).sar2_data_inv().set_bit();
        w.sar2_dig_force().clear_bit().sar2_pwdet_force().clear_bit()
    });
    registers!(APB_CTRL).apb_saradc_ctrl().modify(|_, w| w.saradc_sar2_mux().set_bit());
    sens.sar_touch_ctrl1().modify(|_, w| w.xpd_hall_force().set_bit().hall_phase_force().set_bit());
    // `adc_oneshot_ll_set_atten`
    sens.sar_atten1().write(|w| unsafe { w.bits(WIDEST_RANGE_ON_EVERY_CHANNEL) });
    sens.sar_atten2().write(|w| unsafe { w.bits(WIDEST_RANGE_ON_EVERY_CHANNEL) });
    // `adc_ll_amp_disable`, and `sar_ctrl_ll_set_power_mode` in sar_ctrl_ll.h
    sens.sar_meas_ctrl().modify(|_, w| unsafe {
        w.amp_rst_fb_fsm().bits(0).amp_short_ref_fsm().bits(0).amp_short_ref_gnd_fsm().bits(0)
    });
    sens.sar_meas_wait1().write(|w| unsafe { w.sar_amp_wait1().bits(1).sar_amp_wait2().bits(1) });
    sens.sar_meas_wait2().modify(|_, w| unsafe {
        w.sar_amp_wait3().bits(1).force_xpd_amp().bits(FORCED_OFF).force_xpd_sar().bits(FORCED_ON)
    });
    // The first reading after power-up is not to be trusted with the stick's centre.
    read(NOISY_PIN);
}

/// The converter's jitter, which it has whether anything is wired or not.
pub fn noise() -> u32 {
    (0..32).fold(0, |noise: u32, _| noise.wrapping_mul(31).wrapping_add(read(NOISY_PIN).into()))
}

/// A pin's voltage, or 0 if it has no channel.
pub fn read(pin: u8) -> u16 {
    // Bits of each ADC's start register.
    const BY_SOFTWARE: u32 = 1 << 31 | 1 << 18;
    const CHANNEL_0: u32 = 1 << 19;
    const START: u32 = 1 << 17;
    const DONE: u32 = 1 << 16;

    let Some(index) = PINS.iter().position(|&each| each == pin) else { return 0 };
    let sens = registers!(SENS);
    let (control, channel) = match index.checked_sub(8) {
        None => (sens.sar_meas_start1().as_ptr(), index),
        Some(channel) => (sens.sar_meas_start2().as_ptr(), channel),
    };
    let chosen = BY_SOFTWARE | CHANNEL_0 << channel;
    // `adc_oneshot_ll_set_channel` and `adc_oneshot_ll_start`
    wait_until(|| sens.sar_slave_addr1().read().meas_status().bits() == 0);
    // SAFETY: both registers exist, and have the same layout.
    unsafe {
        control.write_volatile(chosen);
        control.write_volatile(chosen | START);
        wait_until(|| control.read_volatile() & DONE != 0);
        control.read_volatile() as u16 & MAX
    }
}
