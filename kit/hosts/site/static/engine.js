// Gives a worker's Python the compiled engine. engine_compiler.py makes the module, and browser/engine.py the frames.

const PAGE = 2 ** 16;
// The module's constants lie at the start of its memory. Its stack grows down towards them, and the frame lies above.
const STACK_TOP = 16 * PAGE;
const [RESULT, ERROR, FRAME] = [STACK_TOP, STACK_TOP + 8, STACK_TOP + 16];

export async function attachEngine(python) {
  const memory = new WebAssembly.Memory({ initial: STACK_TOP / PAGE });
  const stack = new WebAssembly.Global({ value: "i32", mutable: true }, STACK_TOP);
  const table = new WebAssembly.Table({ initial: 0, element: "anyfunc" });
  const env = { __linear_memory: memory, __stack_pointer: stack, __indirect_function_table: table };
  const { instance } = await WebAssembly.instantiate(await python.fetch("engine.wasm"), { env });

  function play(frame) {
    const { data } = (frame = frame.getBuffer("u8"));
    try {
      const lacking = FRAME + data.length - memory.buffer.byteLength;
      if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
      const copy = new Uint8Array(memory.buffer, FRAME, data.length);
      copy.set(data);
      stack.value = STACK_TOP;
      if (instance.exports.play(RESULT, ERROR, BigInt(FRAME))) throw new Error("The engine raised an error.");
      data.set(copy);
      return Number(new DataView(memory.buffer).getBigInt64(RESULT, true));
    } finally {
      frame.release();
    }
  }

  python.call(python.pyodide.pyimport("kit.hosts.site.browser.engine").attach, play);
}
