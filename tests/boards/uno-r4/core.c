// A Cortex-M4 on Unicorn, with the parts that Unicorn lacks: a clock, sleep and the SysTick
// interrupt. This is C because it looks at every instruction; all registers are in JavaScript.

#include <stdlib.h>
#include <string.h>
#include <unicorn/unicorn.h>

enum {
  FLASH = 0x4000,
  FLASH_BYTES = 240 * 1024,
  RAM = 0x20000000,
  RAM_BYTES = 32 * 1024,
  HANDLER_RETURN = 0x10000000, // Nothing is here on the chip, so it can stand for EXC_RETURN.
  HARD_FAULT_VECTOR = 3,
  SYSTICK_VECTOR = 15,
  WFI = 0xBF30,
  JUMP_TO_ITSELF = 0xE7FE,
  EXCEPTION_CYCLES = 16, // Entry or return: 12 or 10 at best, plus wait states.
  BUS_CYCLES = 6,
  RAM_PAINT = 0xA5, // RAM is not zero at power-on. What stays painted was never used.
};

// Reads or writes a register. A negative result stops the core.
typedef double (*Access)(double cycle, uint32_t address, int size, int is_write, uint32_t value);

// What an exception saves.
static const int SAVED[] = {UC_ARM_REG_R0, UC_ARM_REG_R1, UC_ARM_REG_R2,
                            UC_ARM_REG_R3, UC_ARM_REG_R12, UC_ARM_REG_LR,
                            UC_ARM_REG_SP, UC_ARM_REG_XPSR, UC_ARM_REG_PC};
enum { SAVED_COUNT = sizeof SAVED / sizeof *SAVED };

typedef struct Core Core;
typedef struct {
  Core *core;
  uint32_t base;
} Region;

struct Core {
  uc_engine *uc;
  Access access;
  Region regions[2];
  uint64_t cycle, until, next_tick, tick_cycles, instruction_cycles;
  bool pending, in_handler, asleep;
  const char *fault;
  uint32_t saved[SAVED_COUNT];
  uint8_t *flash, *ram;
};

static uint32_t get(Core *core, int id) {
  uint32_t value = 0;
  uc_reg_read(core->uc, id, &value);
  return value;
}

static void set(Core *core, int id, uint32_t value) { uc_reg_write(core->uc, id, &value); }

static uint32_t vector(Core *core, int number) { return ((uint32_t *)core->flash)[number]; }

static bool interrupt_is_due(Core *core) {
  while (core->cycle >= core->next_tick) {
    core->next_tick += core->tick_cycles;
    core->pending = true;
  }
  return core->pending && !core->in_handler && !get(core, UC_ARM_REG_PRIMASK);
}

static void enter_handler(Core *core) {
  for (int i = 0; i < SAVED_COUNT; i++) core->saved[i] = get(core, SAVED[i]);
  set(core, UC_ARM_REG_SP, (get(core, UC_ARM_REG_SP) - 32) & ~7u);
  set(core, UC_ARM_REG_LR, HANDLER_RETURN | 1);
  set(core, UC_ARM_REG_PC, vector(core, SYSTICK_VECTOR));
  core->pending = false;
  core->in_handler = true;
  core->cycle += EXCEPTION_CYCLES;
}

static void leave_handler(Core *core) {
  for (int i = 0; i < SAVED_COUNT; i++)
    set(core, SAVED[i], core->saved[i] | (SAVED[i] == UC_ARM_REG_PC));
  core->in_handler = false;
  core->cycle += EXCEPTION_CYCLES;
}

static void before_instruction(uc_engine *uc, uint64_t address, uint32_t size, Core *core) {
  if (address == HANDLER_RETURN || core->fault || core->cycle >= core->until ||
      interrupt_is_due(core)) {
    uc_emu_stop(uc);
    return;
  }
  core->cycle += core->instruction_cycles;
  // Unicorn returns by itself after a WFI.
  core->asleep = size == 2 && address - FLASH < FLASH_BYTES &&
                 *(uint16_t *)(core->flash + address - FLASH) == WFI;
}

static uint64_t access_register(Region *region, uint64_t offset, int size, int is_write,
                                uint32_t value) {
  Core *core = region->core;
  core->cycle += BUS_CYCLES;
  double result = core->access(core->cycle, region->base + offset, size, is_write, value);
  if (result >= 0) return result;
  core->fault = "a register refused an access";
  return 0;
}

static uint64_t on_read(uc_engine *uc, uint64_t offset, unsigned size, void *region) {
  return access_register(region, offset, size, false, 0);
}

static void on_write(uc_engine *uc, uint64_t offset, unsigned size, uint64_t value, void *region) {
  access_register(region, offset, size, true, value);
}

// Starts an image as the boot loader does: interrupts masked, and at worst a tick left pending.
Core *core_open(const uint8_t *image, int length, Access access, double cycle,
                int instruction_cycles) {
  Core *core = malloc(sizeof *core);
  *core = (Core){.access = access,
                 .regions = {{core, 0x40000000}, {core, 0xE0000000}},
                 .cycle = cycle,
                 .next_tick = UINT64_MAX,
                 .instruction_cycles = instruction_cycles,
                 .pending = true,
                 .flash = memset(aligned_alloc(4096, FLASH_BYTES), 0xFF, FLASH_BYTES),
                 .ram = memset(aligned_alloc(4096, RAM_BYTES), RAM_PAINT, RAM_BYTES)};
  memcpy(core->flash, image, length < FLASH_BYTES ? length : FLASH_BYTES);

  uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &core->uc);
  uc_engine *uc = core->uc;
  uc_ctl_set_cpu_model(uc, UC_CPU_ARM_CORTEX_M4);
  uc_ctl_set_tcg_buffer_size(uc, 16 << 20);
  uc_ctl_exits_enable(uc); // With no end address, translated code is kept from run to run.
  uc_mem_map_ptr(uc, FLASH, FLASH_BYTES, UC_PROT_READ | UC_PROT_EXEC, core->flash);
  uc_mem_map_ptr(uc, RAM, RAM_BYTES, UC_PROT_READ | UC_PROT_WRITE, core->ram);
  uc_mem_map(uc, HANDLER_RETURN, 4096, UC_PROT_EXEC);
  for (Region *region = core->regions; region < core->regions + 2; region++)
    uc_mmio_map(uc, region->base, 0x800000, on_read, region, on_write, region);
  uc_hook hook;
  uc_hook_add(uc, &hook, UC_HOOK_CODE, before_instruction, core, 1, 0);

  set(core, UC_ARM_REG_PRIMASK, 1);
  set(core, UC_ARM_REG_SP, vector(core, 0));
  set(core, UC_ARM_REG_PC, vector(core, 1));
  return core;
}

// Interrupts every `cycles` from now on, or never if that is 0.
void core_set_tick(Core *core, int cycles) {
  core->tick_cycles = cycles;
  core->next_tick = cycles ? core->cycle + cycles : UINT64_MAX;
}

// Runs until the given cycle, skipping the time spent asleep. Returns what went wrong, if anything.
const char *core_run(Core *core, double until) {
  core->until = until;
  while (core->cycle < core->until && !core->fault) {
    if (interrupt_is_due(core)) enter_handler(core);
    if (core->pending || core->in_handler) core->asleep = false;
    if (core->asleep) {
      core->cycle = core->next_tick < core->until ? core->next_tick : core->until;
      continue;
    }
    uc_err error = uc_emu_start(core->uc, get(core, UC_ARM_REG_PC) | 1, 0, 0, 0);
    if (error) core->fault = uc_strerror(error);
    if (get(core, UC_ARM_REG_PC) == HANDLER_RETURN) leave_handler(core);
  }
  return core->fault;
}

// Sends the main program round a loop for ever, in the last word of flash. The tick goes on.
void core_hang(Core *core) {
  uint32_t address = FLASH + FLASH_BYTES - 2;
  *(uint16_t *)(core->flash + address - FLASH) = JUMP_TO_ITSELF;
  if (core->in_handler) core->saved[SAVED_COUNT - 1] = address;
  else set(core, UC_ARM_REG_PC, address | 1);
  set(core, UC_ARM_REG_PRIMASK, 0);
  core->asleep = false;
}

// Enters the handler of a hard fault, which no tick can interrupt.
void core_fault(Core *core) {
  set(core, UC_ARM_REG_PC, vector(core, HARD_FAULT_VECTOR));
  core->in_handler = true;
}

uint32_t core_pc(Core *core) { return get(core, UC_ARM_REG_PC); }

// The longest stretch of RAM that was never written: the gap between variables and stack.
int core_unused_ram(Core *core) {
  int longest = 0;
  for (int i = 0, run = 0; i < RAM_BYTES; i++) {
    run = core->ram[i] == RAM_PAINT ? run + 1 : 0;
    if (run > longest) longest = run;
  }
  return longest;
}

void core_close(Core *core) {
  uc_close(core->uc);
  free(core->flash);
  free(core->ram);
  free(core);
}
