// PWM outputs, read from their registers: drawing every edge would wake the emulator all the time.
const PWM_FUNCTION = 4;
const RAW_INTERRUPTS = 0xa4;

export function quietenPwm(chip, onChange) {
  const { pwm } = chip;
  for (const slice of pwm.channels) {
    slice.alarmA.enable = slice.alarmB.enable = slice.alarmBottom.enable = false;
  }
  const { writeUint32, channelInterrupt } = Object.getPrototypeOf(pwm);
  pwm.writeUint32 = (offset, value) => {
    writeUint32.call(pwm, offset, value);
    // A program that clears a slice's flag may wait for the next wrap to set it.
    for (const slice of pwm.channels) {
      if (offset === RAW_INTERRUPTS && (value >> slice.index) & 1) slice.alarmBottom.enable = true;
    }
    onChange();
  };
  pwm.channelInterrupt = (index) => {
    pwm.channels[index].alarmBottom.enable = false;
    channelInterrupt.call(pwm, index);
  };
}

/** The share of the time that a pin is high, and its frequency if it alternates. */
export function output(chip, pin) {
  const { functionSelect, outputEnable, outputValue } = chip.gpio[pin];
  if (functionSelect !== PWM_FUNCTION) return { duty: +(outputEnable && outputValue), hertz: 0 };
  const { csr, cc, top, timer } = chip.pwm.channels[(pin >> 1) & 7];
  const duty = csr & 1 ? Math.min(1, (pin & 1 ? cc >>> 16 : cc & 0xffff) / (top + 1)) : 0;
  return { duty, hertz: duty % 1 ? Math.round(chip.clkSys / timer.prescaler / (top + 1)) : 0 };
}
