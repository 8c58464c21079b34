// Translates ARMv6-M instructions, with the cycle counts of rp2040js's own core.
import * as at from './layout.mjs';
import { Trace } from './trace.mjs';
import * as w from './wasm.mjs';

const [SP, LR, PC] = [13, 14, 15];
const LENGTH_CYCLES = 200;
export const LONGEST_TRACE_CYCLES = LENGTH_CYCLES + 16;
const JOIN_AFTER_CYCLES = 12; // A path this long ends where another trace begins.
const [IPSR, PRIMASK] = [5, 16];
const ENDED = -1;
const UNKNOWN = -2;

const bits = (opcode, low, count) => (opcode >> low) & ((1 << count) - 1);
const signExtend = (value, count) => (value << (32 - count)) >> (32 - count);
const bit = (value, n) => w.and(w.shrU(value, n), 1);
const listed = (mask) => [...Array(16).keys()].filter((n) => (mask >> n) & 1);

function result(t, value) {
  const kept = t.keep(value);
  t.setState(at.RESULT, kept);
  return kept;
}

function add(t, a, b, carry = 0) {
  const sum = result(t, carry === 0 ? w.add(a, b) : w.add(w.add(a, b), carry));
  t.setState(at.CARRY, carry === 0 ? w.ltU(sum, a) : w.select(carry, w.geU(a, sum), w.ltU(sum, a)));
  t.setState(at.OVERFLOW, w.shrU(w.and(w.xor(a, sum), w.xor(b, sum)), 31));
  return sum;
}

function subtract(t, a, b) {
  const difference = result(t, w.sub(a, b));
  t.setState(at.CARRY, w.geU(a, b));
  t.setState(at.OVERFLOW, w.shrU(w.and(w.xor(a, b), w.xor(a, difference)), 31));
  t.compared = [a, b];
  return difference;
}

function shiftByConstant(t, kind, value, count) {
  if (kind === 0 && count === 0) return result(t, value);
  const places = count || 32;
  t.setState(at.CARRY, bit(value, kind === 0 ? 32 - places : places - 1));
  if (kind === 0) return result(t, w.shl(value, places));
  if (kind === 1) return result(t, count ? w.shrU(value, count) : 0);
  return result(t, w.shrS(value, count || 31));
}

function shiftByRegister(t, shift, value, register) {
  const count = t.keep(w.and(register, 0xff));
  const [short, reaches] = [w.ltU(count, 32), w.ltU(count, 33)];
  let shifted = w.select(short, shift(value, count), 0);
  let carry = w.and(reaches, bit(value, shift === w.shl ? w.sub(32, count) : w.sub(count, 1)));
  if (shift === w.shrS) {
    shifted = w.shrS(value, w.select(short, count, 31));
    carry = bit(value, w.select(short, w.sub(count, 1), 31));
  } else if (shift === w.rotr) {
    shifted = w.rotr(value, count);
    carry = w.shrU(shifted, 31);
  }
  t.setState(at.CARRY, w.select(count, carry, t.state(at.CARRY)));
  return result(t, shifted);
}

// In opcode order. Those that only set flags give nothing back.
const ARITHMETIC = [
  (t, a, b) => result(t, w.and(a, b)),
  (t, a, b) => result(t, w.xor(a, b)),
  (t, a, b) => shiftByRegister(t, w.shl, a, b),
  (t, a, b) => shiftByRegister(t, w.shrU, a, b),
  (t, a, b) => shiftByRegister(t, w.shrS, a, b),
  (t, a, b) => add(t, a, b, t.state(at.CARRY)),
  (t, a, b) => add(t, a, t.keep(w.xor(b, -1)), t.state(at.CARRY)),
  (t, a, b) => shiftByRegister(t, w.rotr, a, b),
  (t, a, b) => void result(t, w.and(a, b)),
  (t, _, b) => subtract(t, 0, b),
  (t, a, b) => void subtract(t, a, b),
  (t, a, b) => void add(t, a, b),
  (t, a, b) => result(t, w.or(a, b)),
  (t, a, b) => result(t, w.mul(a, b)),
  (t, a, b) => result(t, w.and(a, w.xor(b, -1))),
  (t, _, b) => result(t, w.xor(b, -1)),
];

const swapInHalves = (v) => w.or(w.and(w.shl(v, 8), 0xff00ff00), w.and(w.shrU(v, 8), 0x00ff00ff));
const REARRANGE = {
  0x2c8: w.extend16,
  0x2c9: w.extend8,
  0x2ca: (value) => w.and(value, 0xffff),
  0x2cb: (value) => w.and(value, 0xff),
  0x2e8: (value) => w.rotr(swapInHalves(value), 16),
  0x2e9: swapInHalves,
  0x2eb: (value) => w.extend16(swapInHalves(value)),
};

function holds(t, condition) {
  if (condition & 1) return w.not(holds(t, condition - 1));
  const direct = t.compared && [w.eq, w.geU, null, null, w.gtU, w.geS, w.gtS][condition >> 1];
  if (direct) return direct(...t.compared);
  const nonzero = () => w.ne(t.state(at.RESULT), 0);
  const negative = () => w.shrU(t.state(at.RESULT), 31);
  const notLess = () => w.eq(negative(), t.state(at.OVERFLOW));
  return [
    () => w.not(t.state(at.RESULT)),
    () => t.state(at.CARRY),
    negative,
    () => t.state(at.OVERFLOW),
    () => w.and(t.state(at.CARRY), nonzero()),
    notLess,
    () => w.and(notLess(), nonzero()),
  ][condition >> 1]();
}

function jump(t, where, mayReturn) {
  const target = t.keep(w.and(where, ~1));
  const expected = mayReturn ? t.returns.pop() : undefined;
  if (w.known(target) && target >= 0) return target;
  if (expected !== undefined) {
    t.leaveIf(w.ne(target, expected), target);
    return expected;
  }
  t.leave(target);
  return ENDED;
}

function highRegisters(t, opcode, pc) {
  const [kind, m] = [bits(opcode, 8, 2), bits(opcode, 3, 4)];
  const d = (bits(opcode, 7, 1) << 3) | (opcode & 7);
  if (m === PC || (d === PC && kind === 1) || (kind === 3 && opcode & 7)) return UNKNOWN;
  const operand = t.get(m);
  if (kind === 3) {
    t.spend(2);
    if (!d) return jump(t, operand, m === LR);
    t.set(LR, pc + 3);
    t.returns.push(pc + 2);
    return m === LR ? jump(t, pc + 3) : jump(t, operand);
  }
  t.spend(d === PC ? 2 : 1);
  if (kind === 1) {
    subtract(t, t.get(d), operand);
    return pc + 2;
  }
  const value = kind === 2 ? operand : w.add(d === PC ? pc + 4 : t.get(d), operand);
  if (d === PC) return jump(t, value);
  t.set(d, d === SP ? w.and(value, ~3) : value);
  return pc + 2;
}

function transfer(t, loads, register, address, size, pc, extend = (value) => value) {
  if (loads) t.set(register, extend(t.read(address, size)));
  else t.write(address, t.get(register), size, pc + 2);
  return pc + 2;
}

function transferMany(t, loads, registers, base) {
  registers.forEach((register, n) => {
    const address = w.add(base, 4 * n);
    if (loads) t.set(register, w.load(address));
    else t.emit(w.store(address, t.get(register)));
  });
}

function pushOrPop(t, opcode, pc) {
  const [registers, extra] = [listed(opcode & 0xff), bits(opcode, 8, 1)];
  const [stack, size] = [t.get(SP), 4 * (registers.length + extra)];
  t.spend(1 + registers.length);
  if (!bits(opcode, 11, 1)) {
    transferMany(t, false, extra ? [...registers, LR] : registers, t.set(SP, w.sub(stack, size)));
    return pc + 2;
  }
  transferMany(t, true, registers, stack);
  t.set(SP, w.add(stack, size));
  if (!extra) return pc + 2;
  t.spend(2);
  return jump(t, w.load(w.add(stack, size - 4)), true);
}

function setMasked(t, masked, pc) {
  if (masked !== 1) t.leaveIf(w.load(at.PENDING), pc | 1);
  t.setState(at.MASKED, masked);
}

function miscellaneous(t, opcode, pc) {
  if ((opcode & 0x600) === 0x400) return pushOrPop(t, opcode, pc);
  if (opcode >> 8 === 0xb0) {
    t.set(SP, w.add(t.get(SP), (opcode & 0x7f) * (opcode & 0x80 ? -4 : 4)));
  } else if (REARRANGE[opcode >> 6]) {
    t.set(opcode & 7, REARRANGE[opcode >> 6](t.get(bits(opcode, 3, 3))));
  } else if (opcode === 0xb662 || opcode === 0xb672) {
    setMasked(t, bits(opcode, 4, 1), pc);
  } else if (opcode !== 0xbf00 && opcode !== 0xbf40) {
    return UNKNOWN; // Of the hints, only NOP and SEV do nothing.
  }
  t.spend(1);
  return pc + 2;
}

function wide(t, first, second, pc) {
  let next = pc + 4;
  const [special, d] = [second & 0xff, bits(second, 8, 4)];
  if ((second & 0xd000) === 0xd000) {
    const sign = bits(first, 10, 1);
    const [i1, i2] = [13, 11].map((n) => 1 ^ sign ^ bits(second, n, 1));
    const high = (sign << 12) | (i1 << 11) | (i2 << 10) | (first & 0x3ff);
    t.set(LR, next | 1);
    t.returns.push(next);
    next += signExtend((high << 12) | ((second & 0x7ff) << 1), 25);
  } else if (first === 0xf3ef && second >> 12 === 8 && d < SP && special === PRIMASK) {
    t.set(d, t.state(at.MASKED));
  } else if (first === 0xf3ef && second >> 12 === 8 && d < SP && special === IPSR) {
    t.set(d, t.state(at.EXCEPTION));
  } else if (first >> 4 === 0xf38 && second === 0x8800 + PRIMASK && (first & 15) < SP) {
    setMasked(t, w.and(t.get(first & 15), 1), pc);
  } else if (first !== 0xf3bf || second < 0x8f40 || second > 0x8f6f) {
    return UNKNOWN; // What is left is not a barrier.
  }
  t.spend(3);
  return next;
}

/** Adds the instruction at `pc` to the trace, and returns the address at which the path goes on. */
function instruction(t, program, pc) {
  const opcode = program.halfword(pc);
  const group = opcode >> 11;
  const [d, n, m, high] = [0, 3, 6, 8].map((low) => bits(opcode, low, 3));
  const [five, eight, loads] = [bits(opcode, 6, 5), opcode & 0xff, group & 1];
  const literal = ((pc + 4) & ~3) + 4 * eight;
  switch (group) {
    case 0:
    case 1:
    case 2:
      t.set(d, shiftByConstant(t, group, t.get(n), five));
      break;
    case 3:
      t.set(d, (opcode & 0x200 ? subtract : add)(t, t.get(n), opcode & 0x400 ? m : t.get(m)));
      break;
    case 4:
      t.set(high, result(t, eight));
      break;
    case 5:
      subtract(t, t.get(high), eight);
      break;
    case 6:
    case 7:
      t.set(high, (group === 6 ? add : subtract)(t, t.get(high), eight));
      break;
    case 8: {
      if (opcode & 0x400) return highRegisters(t, opcode, pc);
      const value = ARITHMETIC[bits(opcode, 6, 4)](t, t.get(d), t.get(n));
      if (value !== undefined) t.set(d, value);
      break;
    }
    case 9:
      t.set(high, program.halfword(literal) | (program.halfword(literal + 2) << 16));
      t.spend(1);
      break;
    case 10:
    case 11: {
      const kind = bits(opcode, 9, 3);
      const extend = { 3: w.extend8, 7: w.extend16 }[kind];
      const size = [4, 2, 1, 1, 4, 2, 1, 2][kind];
      return transfer(t, kind > 2, d, w.add(t.get(n), t.get(m)), size, pc, extend);
    }
    case 12:
    case 13:
    case 14:
    case 15:
    case 16:
    case 17: {
      const size = [4, 1, 2][(group - 12) >> 1];
      return transfer(t, loads, d, w.add(t.get(n), five * size), size, pc);
    }
    case 18:
    case 19:
      transferMany(t, loads, [high], w.add(t.get(SP), 4 * eight));
      t.spend(1);
      break;
    case 20:
    case 21:
      t.set(high, group === 20 ? literal : w.add(t.get(SP), 4 * eight));
      break;
    case 22:
    case 23:
      return miscellaneous(t, opcode, pc);
    case 24:
    case 25: {
      const [base, registers] = [t.get(high), listed(eight)];
      t.leaveIf(w.not(loads ? t.readable(base, 4) : t.writable(base, 4)), pc | 1);
      transferMany(t, loads, registers, base);
      if (!registers.includes(high)) t.set(high, w.add(base, 4 * registers.length));
      t.spend(registers.length);
      break;
    }
    case 26:
    case 27: {
      const [condition, target] = [bits(opcode, 8, 4), pc + 4 + 2 * signExtend(eight, 8)];
      if (condition > 13) return UNKNOWN;
      if (!program.usuallyJumps(pc)) {
        t.leaveIf(holds(t, condition), target, 2);
        break;
      }
      t.leaveIf(holds(t, condition ^ 1), pc + 2, 1);
      t.spend(2);
      return target;
    }
    case 28:
      t.spend(2);
      return pc + 4 + 2 * signExtend(opcode, 11);
    case 30:
      return wide(t, opcode, program.halfword(pc + 2), pc);
    default:
      return UNKNOWN;
  }
  t.spend(1);
  return pc + 2;
}

/** `program` gives halfword(address), usuallyJumps(address) and beginsTrace(address). */
export function translate(program, start) {
  const t = new Trace(start);
  const seen = new Set();
  for (let pc = start; pc !== ENDED; ) {
    const place = `${pc} ${t.returns}`;
    const joins = t.cycles > JOIN_AFTER_CYCLES && !t.returns.length && program.beginsTrace(pc);
    if (seen.has(place) || joins || t.worstCycles > LENGTH_CYCLES) {
      t.leave(pc);
      break;
    }
    seen.add(place);
    const next = instruction(t, program, pc);
    if (next === UNKNOWN) {
      t.leave(pc | 1);
      break;
    }
    pc = next;
  }
  return t.finish();
}
