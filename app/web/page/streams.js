// Joins the streams that the game's code is sent in. `app/web/site/src/streams.rs` makes them, and describes them.

/** The bytes at the start of a stream of numbers: its first opcode, its last, and how many numbers each takes. */
const HEADER = 3;
/** A number goes on while its bytes have this bit. */
const MORE = 0x80;

/**
 * @param {ArrayBuffer} sent
 * @returns {Promise<Uint8Array<ArrayBuffer>>} The game's module.
 */
export async function joinStreams(sent) {
  const holder = await WebAssembly.compile(sent);
  const named = (/** @type {string} */ name) => WebAssembly.Module.customSections(holder, name).map((bytes) => new Uint8Array(bytes));
  const [[opcodes], streams, [data]] = ["opcodes", "numbers", "data"].map(named);
  const codeLength = streams.reduce((sum, stream) => sum + stream.length - HEADER, opcodes.length);
  const joined = new Uint8Array(codeLength + data.length);
  joinCode(opcodes, streams, joined);
  joined.set(data, codeLength);
  return joined;
}

/**
 * @param {Uint8Array} opcodes
 * @param {Uint8Array[]} streams
 * @param {Uint8Array} joined
 * @returns {void}
 */
function joinCode(opcodes, streams, joined) {
  const [kindOf, countOf] = [new Uint8Array(256), new Uint8Array(256)];
  streams.forEach(([first, last, count], kind) => (kindOf.fill(kind, first, last + 1), countOf.fill(count, first, last + 1)));
  const places = new Int32Array(streams.length).fill(HEADER);
  let end = 0;
  for (let place = 0; place < opcodes.length; place++) {
    const opcode = (joined[end++] = opcodes[place]);
    const kind = kindOf[opcode];
    for (let left = countOf[opcode]; left > 0 && places[kind] < streams[kind].length; ) {
      if ((joined[end++] = streams[kind][places[kind]++]) < MORE) left--;
    }
  }
}
