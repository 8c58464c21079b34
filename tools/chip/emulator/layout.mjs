// The WebAssembly memory is the chip's own address space, so ROM, flash and RAM need no mapping.
// Untouched pages cost nothing. The emulator keeps its state where the chip has no memory.
export const RAM = 0x20000000;
export const PAGES = 0x2100;

const STATE = 0x01000000;
export const REGISTERS = STATE;
const word = (n) => STATE + 4 * (16 + n);
export const RESULT = word(0); // Its sign is the N flag, and Z is whether it is zero.
export const CARRY = word(1);
export const OVERFLOW = word(2);
export const MASKED = word(3); // PRIMASK
export const EXCEPTION = word(4); // IPSR
export const PENDING = word(5); // An interrupt may be taken once it is unmasked.
export const FUEL = word(6); // Cycles left in which another trace may start.
export const DIVIDER = {
  divDividend: word(7),
  divDivisor: word(8),
  divQuotient: word(9),
  divRemainder: word(10),
  divCSR: word(11),
};

// A 16 bit trace number for each address in the first megabyte of each region.
export const TRACES = 0x02000000;
export const SLOTS = 1 << 24;
export const NO_SLOT = 0x0ff00000; // An address with any of these bits is never translated.
export const slot = (address) => ((address >>> 28) << 20) | (address & 0xfffff);

// The helpers that traces call for anything that is not plain memory.
export const [READ_DEVICE, WRITE_DEVICE] = [0, 1];
