# Debian's Xtensa assembler is the ESP8266's. These macros teach it the ESP32's other
# instructions, most of which have the three-register format of the Xtensa instruction set.

	.irp	n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
	.set	.La\n, \n
	.endr

	.macro	three_registers name, opcode
	.macro	\name r, s, t
	.byte	.L\t << 4, (.L\r << 4) | .L\s, \opcode
	.endm
	.endm

	three_registers min, 0x43
	three_registers max, 0x53
	three_registers minu, 0x63
	three_registers maxu, 0x73
	three_registers quou, 0xc2
	three_registers quos, 0xd2
	three_registers remu, 0xe2
	three_registers rems, 0xf2

	.macro	sext r, s, sign_bit
	.byte	(\sign_bit - 7) << 4, (.L\r << 4) | .L\s, 0x23
	.endm

# The two that it takes to be called by the ROM, and to call it.
	.macro	entry_64
	.byte	0x36, 0x81, 0x00
	.endm

	.macro	callx8_a8
	.byte	0xe0, 0x08, 0x00
	.endm
