// Builds one trace: a likely path through Thumb code, as a WebAssembly function that returns the
// next address. Registers and flags stay in locals, and are stored only where the path is left.
import * as at from './layout.mjs';
import * as w from './wasm.mjs';

const SLOWEST_DEVICE = 3; // Cycles more than memory takes.
const FLAGS = [at.RESULT, at.CARRY, at.OVERFLOW];

export class Trace {
  cycles = 0;
  worstCycles = 0;
  returns = []; // Where the calls that the path has entered will come back to.
  compared = null; // The operands, while the flags are those of a subtraction.
  #body = [];
  #locals = 0;
  #values = new Map();
  #changed = new Set();

  constructor(start) {
    this.start = start;
  }

  finish() {
    return { parameters: 0, locals: this.#locals, body: w.loop(this.#body) };
  }

  emit(code) {
    this.#body.push(code);
  }

  spend(cycles) {
    this.cycles += cycles;
    this.worstCycles += cycles;
  }

  /** Computes a value now, so that it can be used later and more than once. */
  keep(value) {
    if (w.known(value) || value.kept) return value;
    this.emit(w.set(this.#locals, value));
    return Object.assign(w.get(this.#locals++), { kept: true });
  }

  state(address) {
    const value = this.keep(this.#values.get(address) ?? w.load(address));
    this.#values.set(address, value);
    return value;
  }

  /** The value is computed only if something needs it, which for most flags is never. */
  setState(address, value) {
    this.#values.set(address, value);
    this.#changed.add(address);
    if (FLAGS.includes(address)) this.compared = null;
  }

  get(register) {
    return this.state(at.REGISTERS + 4 * register);
  }

  set(register, value) {
    const kept = this.keep(value);
    this.setState(at.REGISTERS + 4 * register, kept);
    return kept;
  }

  #leaving(target, extraCycles, depth) {
    const stores = [...this.#changed].map((place) => w.store(place, this.#values.get(place)));
    const burn = w.store(at.FUEL, w.sub(w.load(at.FUEL), this.cycles + extraCycles));
    const again = target === this.start ? w.branchIf(depth, w.gtS(w.load(at.FUEL), 0)) : [];
    return [stores, burn, again, w.give(target)];
  }

  /** An odd target asks for the instruction there to be interpreted. */
  leave(target) {
    this.emit(this.#leaving(target, 0, 0));
  }

  leaveIf(test, target, extraCycles = 0) {
    this.emit(w.when(test, this.#leaving(target, extraCycles, 1)));
  }

  /** Whether the address is aligned and in ROM, flash or RAM. */
  readable(address, size) {
    return w.not(w.and(address, 0xcf000000 | (size - 1)));
  }

  writable(address, size) {
    return w.eq(w.and(address, 0xfff80000 | (size - 1)), at.RAM);
  }

  read(where, size) {
    const address = this.keep(where);
    const device = w.call(at.READ_DEVICE, address, size, this.cycles);
    this.worstCycles += SLOWEST_DEVICE;
    this.spend(2);
    return this.keep(w.choose(this.readable(address, size), w.load(address, size), device));
  }

  write(where, value, size, next) {
    const address = this.keep(where);
    const mustStop = w.call(at.WRITE_DEVICE, address, value, size, this.cycles);
    this.worstCycles += SLOWEST_DEVICE;
    this.spend(2);
    const device = w.when(mustStop, this.#leaving(next, 0, 2));
    this.emit(w.when(this.writable(address, size), w.store(address, value, size), device));
  }
}
