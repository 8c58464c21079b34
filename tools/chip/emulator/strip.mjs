// A WS2812 strip, read from the pulse widths on its data pin, and the PIO timing that makes them.
const ONE_NANOS = 550; // A longer pulse is a 1.
const LATCH_NANOS = 50e3; // A longer rest ends a frame.
const HIGH = 1;

/** Runs each state machine at its own divided clock, and not at all while it is stalled. */
export function pacePio(chip) {
  for (const pio of chip.pio) {
    const wakers = pio.machines.map((machine) => {
      let due = false;
      const alarm = chip.clock.createAlarm(() => {
        due = false;
        if (!machine.enabled || machine.waiting) return;
        const before = machine.cycles;
        machine.step();
        pio.checkChangedPins();
        wake(machine.cycles - before);
      });
      function wake(cycles) {
        if (due || !machine.enabled || machine.waiting) return;
        due = true;
        const divider = (machine.clockDivInt || 65536) + machine.clockDivFrac / 256;
        alarm.schedule((cycles * divider * 1e9) / chip.clkSys);
      }
      return wake;
    });
    const write = pio.writeUint32.bind(pio);
    pio.run = () => {};
    pio.writeUint32 = (offset, value) => {
      write(offset, value);
      pio.checkChangedPins();
      for (const wake of wakers) wake(1);
    };
  }
}

/** Calls `show` with the bytes of each frame. */
export function attachStrip(chip, pin, show) {
  const { clock } = chip;
  let bytes = [];
  let bits = 1; // The leading 1 marks how many have come.
  let rose = 0;
  const latch = clock.createAlarm(() => {
    if (bytes.length) show(bytes);
    [bytes, bits] = [[], 1];
  });
  chip.gpio[pin].addListener((level, before) => {
    if (level === HIGH) rose = clock.nanos;
    if (before !== HIGH) return;
    bits = (bits << 1) | (clock.nanos - rose > ONE_NANOS);
    if (bits > 0xff) {
      bytes.push(bits & 0xff);
      bits = 1;
    }
    latch.schedule(LATCH_NANOS);
  });
}
