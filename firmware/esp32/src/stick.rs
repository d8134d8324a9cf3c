//! The stick's two axes, read by ADC1 one conversion at a time.
//!
//! Source: esp-idf esp_hal_ana_conv/esp32/include/hal/adc_ll.h, by the function named. `Adc::new`
//! in esp-hal analog/adc/esp32.rs does the same.

use esp32::SENS;

use crate::system::registers;

pub const MAX: u16 = 4095;

/// Pin 35.
const X_CHANNEL: u8 = 7;
/// Pin 34.
const Y_CHANNEL: u8 = 6;

/// A conversion takes some microseconds. This many polls last longer than 100.
const MOST_POLLS: u32 = 1000;

pub fn start() {
    const TWELVE_BITS: u8 = 3;
    const WIDEST_RANGE_ON_EVERY_CHANNEL: u32 = u32::MAX;
    const FORCED_ON: u8 = 3;
    const FORCED_OFF: u8 = 2;

    let sens = registers!(SENS);
    // `adc_oneshot_ll_set_output_bits`, `adc_oneshot_ll_output_invert` (without which readings
    // are upside down) and `adc_ll_set_controller`
    sens.sar_start_force().modify(|_, w| unsafe { w.sar1_bit_width().bits(TWELVE_BITS) });
    sens.sar_read_ctrl().modify(|_, w| unsafe {
        w.sar1_sample_bit().bits(TWELVE_BITS).sar1_data_inv().set_bit().sar1_dig_force().clear_bit()
    });
    sens.sar_touch_ctrl1().modify(|_, w| w.xpd_hall_force().set_bit().hall_phase_force().set_bit());
    // `adc_oneshot_ll_set_atten`
    sens.sar_atten1().write(|w| unsafe { w.bits(WIDEST_RANGE_ON_EVERY_CHANNEL) });
    // `adc_ll_amp_disable`, and `sar_ctrl_ll_set_power_mode` in sar_ctrl_ll.h
    sens.sar_meas_ctrl().modify(|_, w| unsafe {
        w.amp_rst_fb_fsm().bits(0).amp_short_ref_fsm().bits(0).amp_short_ref_gnd_fsm().bits(0)
    });
    sens.sar_meas_wait1().write(|w| unsafe { w.sar_amp_wait1().bits(1).sar_amp_wait2().bits(1) });
    sens.sar_meas_wait2().modify(|_, w| unsafe {
        w.sar_amp_wait3().bits(1).force_xpd_amp().bits(FORCED_OFF).force_xpd_sar().bits(FORCED_ON)
    });
    // The first reading after power-up is not to be trusted with the stick's centre.
    read();
}

pub fn read() -> [u16; 2] {
    [convert(X_CHANNEL), convert(Y_CHANNEL)]
}

/// The converter's jitter, which it has whether a stick is wired or not.
pub fn noise() -> u32 {
    (0..32).fold(0, |noise: u32, _| noise.wrapping_mul(31).wrapping_add(convert(X_CHANNEL).into()))
}

fn convert(channel: u8) -> u16 {
    let sens = registers!(SENS);
    let control = sens.sar_meas_start1();
    // `adc_oneshot_ll_set_channel` and `adc_oneshot_ll_start`, with a limit on each wait
    wait_until(|| sens.sar_slave_addr1().read().meas_status().bits() == 0);
    control.write(|w| unsafe {
        w.meas1_start_force()
            .set_bit()
            .sar1_en_pad_force()
            .set_bit()
            .sar1_en_pad()
            .bits(1 << channel)
    });
    control.modify(|_, w| w.meas1_start_sar().clear_bit());
    control.modify(|_, w| w.meas1_start_sar().set_bit());
    wait_until(|| control.read().meas1_done_sar().bit_is_set());
    control.read().meas1_data_sar().bits() & MAX
}

fn wait_until(ready: impl Fn() -> bool) {
    for _ in 0..MOST_POLLS {
        if ready() {
            break;
        }
    }
}
