//! Access to the registers, and the watchdog that restarts the chip after a crash.

use esp32::RTC_CNTL;

/// The registers of a peripheral of the `esp32` crate.
macro_rules! registers {
    ($peripheral:ident) => {
        // SAFETY: one core runs, with no interrupts, so no two accesses can overlap.
        unsafe { &*$peripheral::PTR }
    };
}
pub(crate) use registers;

/// Waits for something that takes microseconds, and gives up after more than a hundred.
pub fn wait_until(is_ready: impl Fn() -> bool) {
    (0..1000).any(|_| is_ready());
}

/// Sets the RTC's watchdog, which start.s has unlocked, to restart the chip unless it is fed.
/// That ends a hang, and the loop that an exception ends in.
///
/// Source: esp-idf bootloader_support/src/bootloader_init.c, `bootloader_config_wdt`.
pub fn start_watchdog() {
    /// One second of the slow oscillator.
    const PATIENCE_TICKS: u32 = 150_000;
    const RESET_ALL: u32 = 4 << 28;
    const ENABLED: u32 = 1 << 31;
    /// Both reset pulses at 3.2 µs, as `wdt_hal_init` sets them.
    const LONGEST_PULSES: u32 = 0b111_111 << 11;

    let rtc = registers!(RTC_CNTL);
    rtc.wdtconfig1().write(|w| unsafe { w.bits(PATIENCE_TICKS) });
    feed_watchdog();
    rtc.wdtconfig0().write(|w| unsafe { w.bits(ENABLED | RESET_ALL | LONGEST_PULSES) });
}

/// Source: esp-idf esp_hal_wdt/esp32/include/hal/rwdt_ll.h, `rwdt_ll_feed`.
pub fn feed_watchdog() {
    registers!(RTC_CNTL).wdtfeed().write(|w| w.wdt_feed().set_bit());
}

/// The compiler turns every panic into a call to this, which waits for the watchdog.
#[unsafe(no_mangle)]
extern "C" fn abort() -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}
