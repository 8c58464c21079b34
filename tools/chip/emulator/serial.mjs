// The computer's end of the USB serial port.
export class Serial {
  enabledAt = null;
  #port;
  #unsent = [];

  constructor({ USBCDC }, chip, onData) {
    const usb = chip.usbCtrl;
    this.#port = new USBCDC(usb);
    this.#port.onSerialData = (bytes) => bytes.length && onData(Buffer.from(bytes));
    const { onEndpointRead } = usb;
    usb.onEndpointRead = (endpoint, size) => {
      this.#fill();
      onEndpointRead(endpoint, size);
    };
    // Connect at once, since CircuitPython drops whatever it prints before that.
    usb.onUSBEnabled = () => {
      this.enabledAt = chip.clock.nanos;
      usb.resetAlarm.schedule(0);
    };
    usb.readDelayMicroseconds = usb.writeDelayMicroseconds = 0;
  }

  send(bytes) {
    for (const byte of bytes) this.#unsent.push(byte);
    this.#fill();
  }

  #fill() {
    const port = this.#port;
    while (this.#unsent.length && !port.txFIFO.full) port.sendSerialByte(this.#unsent.shift());
  }
}
