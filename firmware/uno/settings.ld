/* The settings block comes last, alone in its two pages, which are all that a save rewrites. */
SECTIONS {
  .settings ALIGN(__data_load_end, 128) : AT(ALIGN(__data_load_end, 128)) { KEEP(*(.settings)) }
}
