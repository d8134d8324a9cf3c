//! Time, from the processor's cycle counter.
//!
//! The processor and the peripherals stay on the crystal, as the ROM leaves them. That is fast
//! enough, and spares the long, analogue start-up of the frequency multiplier.

use snakewire_firmware::Millis;

// Both are in start.s.
unsafe extern "C" {
    safe fn cycle_count() -> u32;
    /// Waits for at least this many cycles.
    pub safe fn wait_cycles(cycles: u32);
}

/// The board's crystal: 40 MHz on nearly all boards, 26 MHz on a few.
#[derive(Clone, Copy)]
pub struct Crystal {
    pub hz: u32,
}

impl Crystal {
    /// The crystal nearest to a rough measurement.
    ///
    /// Source: esp-idf esp_hw_support/port/esp32/rtc_clk_init.c, `rtc_clk_xtal_freq_estimate`.
    pub fn from_estimate(hz: u32) -> Self {
        Self { hz: if hz < 34_000_000 { 26_000_000 } else { 40_000_000 } }
    }
}

/// Counts milliseconds. Unless it is read every second, the watchdog restarts the chip.
pub struct Clock {
    millis: u32,
    counted_cycles: u32,
}

impl Clock {
    pub fn start() -> Self {
        Self { millis: 0, counted_cycles: cycle_count() }
    }

    pub fn now(&mut self, crystal: Crystal) -> Millis {
        let cycles_per_milli = crystal.hz / 1000;
        let passed = cycle_count().wrapping_sub(self.counted_cycles) / cycles_per_milli;
        if passed > 0 {
            crate::system::feed_watchdog();
        }
        self.counted_cycles = self.counted_cycles.wrapping_add(passed * cycles_per_milli);
        self.millis = self.millis.wrapping_add(passed);
        self.millis
    }
}
