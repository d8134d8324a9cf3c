//! A0 to A5, read by the ADC against the 5 V supply. It gives 12 bits after a reset.

use crate::pin::{Mode, Pin};
use crate::tick;
use ra4m1::{ADC140, MSTP, adc140::RegisterBlock};

const A0: u8 = 14;
/// The channels of A0 to A5. Source: Arduino, variant.cpp and pinmux.inc.
const CHANNELS: [usize; 6] = [9, 0, 1, 2, 21, 22];

/// A conversion takes about 6 µs, so this is reached only if the ADC is broken.
const MOST_LOOKS: usize = 100;

fn adc() -> &'static RegisterBlock {
    // SAFETY: only the loop uses the ADC.
    unsafe { &*ADC140::PTR }
}

/// Source: FSP, r_adc_open_sub and R_ADC_SampleStateCountSet in r_adc.c.
pub fn start() {
    // SAFETY: interrupts are still masked.
    let stopped = unsafe { &(*MSTP::PTR).mstpcrd };
    // Source: FSP, R_BSP_MODULE_START in bsp_module_stop.h.
    stopped.modify(|_, w| w.mstpd16().clear_bit());
    stopped.read();
    // 5 µs of sampling instead of 0.3, or a 10 kΩ stick's x would bleed into its y.
    // SAFETY: any time from 5 up is valid.
    unsafe {
        for &channel in &CHANNELS[..4] {
            adc().adsstr[channel].write(|w| w.bits(u8::MAX));
        }
        adc().adsstrl.write(|w| w.bits(u8::MAX));
    }
}

/// A pin's voltage, or 0 if it has no channel. An analogue pin cannot be pulled up, so it is
/// analogue only for this moment: an unwired one keeps a pull-up's charge, and reads high.
///
/// Source: FSP, r_adc_scan_cfg, R_ADC_ScanStart, R_ADC_StatusGet and R_ADC_Read.
pub fn read(number: u8) -> u16 {
    let channel = CHANNELS.get(usize::from(number.wrapping_sub(A0)));
    let (Some(pin), Some(&channel)) = (Pin::numbered(number), channel) else { return 0 };
    let (adc, chosen) = (adc(), 1u32 << channel);
    // SAFETY: the channel exists, and the results of all channels lie side by side.
    unsafe {
        adc.adansa0.write(|w| w.bits(chosen as u16));
        adc.adansa1.write(|w| w.bits((chosen >> 16) as u16));
        pin.while_in(Mode::Analogue, || {
            adc.adcsr.write(|w| w.adst().set_bit());
            (0..MOST_LOOKS).any(|_| {
                tick::wait_nanoseconds(3000);
                adc.adcsr.read().adst().bit_is_clear()
            })
        });
        adc.addr.as_ptr().cast::<u16>().add(channel).read_volatile()
    }
}

/// A wired axis jitters in its last bits, and an unwired one drifts.
pub fn noise() -> u32 {
    (0..64).fold(0, |noise: u32, turn| noise.rotate_left(5) ^ u32::from(read(A0 + turn % 2)))
}
