// Node's handle on core.c, which `cargo xtask test` compiles into the cache.
import fs from "node:fs";
import { crc32 } from "node:zlib";

import koffi from "koffi";

import { toolPath } from "../files.mjs";
import { hex } from "../numbers.mjs";

function loadLibrary() {
  const hash = crc32(fs.readFileSync(new URL("core.c", import.meta.url)));
  return koffi.load(toolPath(`uno-r4-core-${hash.toString(16).padStart(8, "0")}/core.so`));
}

const library = loadLibrary();
const Access = koffi.proto("double Access(double cycle, uint32_t address, int size, int isWrite, uint32_t value)");
const open = library.func("void *core_open(const uint8_t *image, int length, Access *access, double cycle, int cost)");
const setTick = library.func("void core_set_tick(void *core, int cycles)");
const run = library.func("const char *core_run(void *core, double until)");
const hang = library.func("void core_hang(void *core)");
const fault = library.func("void core_fault(void *core)");
const programCounter = library.func("uint32_t core_pc(void *core)");
const unusedRam = library.func("int core_unused_ram(void *core)");
const close = library.func("void core_close(void *core)");

export class Core {
  #handle;
  #callback;
  #refusal;

  /** Starts `image` at `cycle`, with every instruction taking `instructionCycles`. */
  constructor(image, bus, cycle, instructionCycles) {
    this.#callback = koffi.register((now, address, size, isWrite, value) => {
      bus.cycle = now;
      try {
        if (!isWrite) return bus.read(address, size);
        bus.write(address, size, value);
        return 0;
      } catch (error) {
        this.#refusal ??= error;
        return -1;
      }
    }, koffi.pointer(Access));
    this.#handle = open(image, image.length, this.#callback, cycle, instructionCycles);
  }

  setTick(cycles) {
    setTick(this.#handle, cycles);
  }

  runUntil(cycle) {
    const complaint = run(this.#handle, cycle);
    if (!complaint) return;
    const cause = this.#refusal;
    const where = hex(programCounter(this.#handle));
    throw new Error(`The UNO R4 stopped near ${where}: ${cause?.message ?? complaint}`, { cause });
  }

  hang() {
    hang(this.#handle);
  }

  fault() {
    fault(this.#handle);
  }

  /** Bytes between the variables and the deepest that the stack has been. */
  get unusedRam() {
    return unusedRam(this.#handle);
  }

  close() {
    close(this.#handle);
    koffi.unregister(this.#callback);
  }
}
