// Just enough of a WebAssembly assembler. Code is nested arrays of bytes; a value is such code,
// or a number when it is known while translating. Everything is a 32 bit integer.
const I32 = 0x7f;
const VOID = 0x40;
const END = 0x0b;

function unsigned(n) {
  return n < 0x80 ? n : [(n & 0x7f) | 0x80, unsigned(n >>> 7)];
}

function signed(n) {
  return n >= -0x40 && n < 0x40 ? n & 0x7f : [(n & 0x7f) | 0x80, signed(n >> 7)];
}

export const known = (value) => typeof value === 'number';
export const code = (value) => (known(value) ? [0x41, signed(value | 0)] : value);
const binary = (opcode, fold) => (a, b) =>
  fold && known(a) && known(b) ? fold(a, b) | 0 : [code(a), code(b), opcode];

export const add = binary(0x6a, (a, b) => a + b);
export const sub = binary(0x6b, (a, b) => a - b);
export const mul = binary(0x6c, Math.imul);
export const [divS, divU, remS, remU] = [0x6d, 0x6e, 0x6f, 0x70].map((opcode) => binary(opcode));
export const and = binary(0x71, (a, b) => a & b);
export const or = binary(0x72, (a, b) => a | b);
export const xor = binary(0x73, (a, b) => a ^ b);
export const shl = binary(0x74, (a, b) => a << b);
export const shrS = binary(0x75, (a, b) => a >> b);
export const shrU = binary(0x76, (a, b) => a >>> b);
export const rotr = binary(0x78);
export const [eq, ne, ltS, ltU, gtS, gtU] = [0x46, 0x47, 0x48, 0x49, 0x4a, 0x4b].map((opcode) =>
  binary(opcode),
);
export const [geS, geU] = [0x4e, 0x4f].map((opcode) => binary(opcode));
export const not = (a) => [code(a), 0x45];
export const extend8 = (a) => [code(a), 0xc0];
export const extend16 = (a) => [code(a), 0xc1];
export const select = (test, yes, no) => [code(yes), code(no), code(test), 0x1b];

const LOADS = { 1: 0x2d, 2: 0x2f, 4: 0x28 };
const STORES = { 1: 0x3a, 2: 0x3b, 4: 0x36 };
export const load = (address, size = 4) => [code(address), LOADS[size], 0, 0];
export const store = (address, value, size = 4) => [code(address), code(value), STORES[size], 0, 0];
export const get = (local) => [0x20, unsigned(local)];
export const set = (local, value) => [code(value), 0x21, unsigned(local)];

export const when = (test, yes, no = []) => [code(test), 0x04, VOID, yes, 0x05, no, END];
export const choose = (test, yes, no) => [code(test), 0x04, I32, code(yes), 0x05, code(no), END];
export const loop = (body) => [0x03, I32, body, END];
export const branchIf = (depth, test) => [code(test), 0x0d, depth];
export const give = (value) => [code(value), 0x0f];
export const call = (index, ...values) => [values.map(code), 0x10, unsigned(index)];
export const callFromTable = (index) => [code(index), 0x11, 0, 0];

let output = new Uint8Array(1 << 20);

/** Writes code at an offset, and returns the offset after it. */
function write(nested, offset) {
  for (let n = 0; n < nested.length; n++) {
    const part = nested[n];
    if (typeof part === 'number') output[offset++] = part;
    else if (Array.isArray(part)) offset = write(part, offset);
    else offset = writeSized(part.content, offset);
  }
  return offset;
}

function writeSized(content, offset) {
  const end = write(content, offset + 4);
  const size = end - offset - 4;
  write([size | 0x80, (size >> 7) | 0x80, (size >> 14) | 0x80, size >> 21], offset);
  return end;
}

function assemble(nested) {
  const size = write(nested, 0);
  if (size <= output.length) return output.subarray(0, size);
  output = new Uint8Array(2 * size);
  return assemble(nested);
}

const list = (items) => [unsigned(items.length), items];
const sized = (content) => ({ content });
const name = (text) => list([...Buffer.from(text)]);

/**
 * Compiles `functions`, each {parameters, locals, body}, and returns them as callables. Every
 * function gives one value. `helpers`, each [parameters, callable], are numbered from 0 for `call`.
 */
export function compile(functions, { memory, table, helpers = [] }) {
  const types = [0, 1, 2, 3, 4].map((count) => [0x60, list(Array(count).fill(I32)), 1, I32]);
  const imports = helpers.map(([parameters], n) => [name('host'), name(`${n}`), 0, parameters]);
  imports.push([name('host'), name('memory'), 2, 0, 0]);
  if (table) imports.push([name('host'), name('table'), 1, 0x70, 0, 0]);
  const sections = [
    [1, types],
    [2, imports],
    [3, functions.map(({ parameters }) => parameters)],
    [7, functions.map((_, n) => [name(`${n}`), 0, unsigned(helpers.length + n)])],
    [10, functions.map(({ locals, body }) => sized([1, unsigned(locals), I32, body, END]))],
  ];
  const header = [0, ...Buffer.from('asm'), 1, 0, 0, 0];
  const bytes = assemble([header, sections.map(([id, items]) => [id, sized(list(items))])]);
  const host = { ...helpers.map(([, callable]) => callable), memory, table };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { host });
  return functions.map((_, n) => exports[n]);
}
