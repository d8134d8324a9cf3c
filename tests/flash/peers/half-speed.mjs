// An emulated Uno with an 8 MHz crystal: the same chip, on a clock that runs at half the speed.

/** A boot loader built for 115200 baud at 16 MHz then answers at 57600. */
export function atHalfSpeed(uno) {
  return {
    get nowMs() {
      return 2 * uno.nowMs;
    },
    set baudRate(rate) {
      uno.baudRate = 2 * rate;
    },
    run: (ms) => uno.run(ms / 2),
    read: () => uno.read(),
    write: (bytes) => uno.write(bytes),
    setSignals: (signals) => uno.setSignals(signals),
    close() {},
  };
}
