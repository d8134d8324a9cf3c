// Snakewire mirror: shows the game that runs in your browser, and tells it what you press.
// Upload this, close the Serial Monitor, and connect from the page. It needs no extra library.
// Three lit dots mean that it is waiting. The messages are described in docs/protocol.md.

// ---- Wiring ----
// One row for each build. Switches and buttons join their pin to GND; NO means not fitted.
// An OLED goes on the board's own SDA and SCL, and is used whenever it answers.
//
//                       MAX7219       OLED   stick    switch, buttons A to D  buzzer
//                       DIN CLK CS           X   Y
#define UNO_WRAP        {12, 11, 10,   true,  A0, A1,  { 2,  NO, NO, NO, NO},  8}
#define UNO_WALLS       {12, 11, 10,   true,  A0, A1,  {NO,  NO, NO, NO, NO},  NO}
#define R4_MATRIX       {NO, NO, NO,   false, A0, A1,  {13,  NO, NO, NO, NO},  NO}
#define ESP32_JOYSTICK  {NO, NO, NO,   true,  35, 34,  {32,  NO, NO, NO, NO},  26}
#define ESP32_BUTTONS   {NO, NO, NO,   true,  NO, NO,  {NO,  14, 25, 27, 33},  26}
#define S3_JOYSTICK     { 6,  7, 10,   true,   1,  2,  { 4,  NO, NO, NO, NO},  5}
#define PICO_JOYSTICK   {19, 18, 17,   true,  26, 27,  {22,  NO, NO, NO, NO},  15}
#define ESP8266_BUTTONS {NO, NO, NO,   true,  NO, NO,  {NO,  14, 12, NO, NO},  13}

// The row to use on each kind of board. Change the name on your board's line if you need to.
#if defined(ARDUINO_UNOR4_WIFI)
#define WIRING R4_MATRIX
#elif defined(CONFIG_IDF_TARGET_ESP32)
#define WIRING ESP32_JOYSTICK  // or ESP32_BUTTONS
#elif defined(ARDUINO_ARCH_ESP32)
#define WIRING S3_JOYSTICK
#elif defined(ARDUINO_ARCH_RP2040)
#define WIRING PICO_JOYSTICK
#elif defined(ARDUINO_ARCH_ESP8266)
#define WIRING ESP8266_BUTTONS  // It has one analogue pin, and a stick needs two.
#else
#define WIRING UNO_WRAP  // or UNO_WALLS. Also for a Nano or a Mega.
#endif

// ---- Nothing below needs changing ----

#include <Wire.h>

#ifdef ARDUINO_UNOR4_WIFI
#include <Arduino_LED_Matrix.h>
ArduinoLEDMatrix builtInMatrix;
const bool HAS_BUILT_IN = true;
#else
const bool HAS_BUILT_IN = false;
#endif

const int NO = -1;
const struct {
  int din, clk, cs;
  bool oled;
  int x, y, contacts[5], buzzer;
} wiring = WIRING;

enum { ASK_HELLO = 0x01, ASK_SETTINGS = 0x02, ATTACH = 0x04, DETACH = 0x05 };
enum { SAY_HELLO = 0x11, SAY_SETTINGS = 0x12, SAY_STATUS = 0x20 };
enum { NUMBERED = 0x40, SET_UP = 0x80, PLAY_TONE = 0xA0, DRAW_MATRIX = 0xC0, DRAW_OLED = 0xE0 };
enum { PACKET_END = 0x7E, PACKET_ESCAPE = 0x7D };
const int OLED_PANEL = 2, STICK_TOP = 1023;

bool attached;                   // Whether a browser is in charge.
byte lastNumber, packetCount;    // These tell it what has arrived.
byte redraws;                    // Adding 1 asks it for the whole picture.
bool statusDue;                  // Whether there is news for it.
unsigned long heardAt;           // When its last good packet came.
byte brightness = 4;             // From 0 to 15.

// Serial holds only 63 bytes on an Uno, so slow jobs keep moving them here. A `byte` goes from
// 255 back to 0, which makes this a ring. The browser never sends more than fits.
byte inbox[256], inboxStart, inboxEnd;

void fillInbox() {
  while (Serial.available() > 0 && byte(inboxEnd + 1) != inboxStart) inbox[inboxEnd++] = Serial.read();
}

// ---- LED matrices ----

byte matrix[32];  // The rows of four MAX7219 modules, or the twelve columns of an UNO R4.
const bool useBuiltIn = HAS_BUILT_IN && wiring.din == NO;

// Registers 1 to 8 are rows. The first word that is sent ends up in the farthest module.
void sendMax7219(byte address) {
  if (wiring.din == NO) return;
  // Registers 9 to 15: no decoding, brightness, all eight rows, on, two unused, no lamp test.
  const byte controls[] = {0, brightness, 7, 1, 0, 0, 0};
  digitalWrite(wiring.cs, LOW);
  for (int module = 3; module >= 0; module--) {
    byte value = address > 8 ? controls[address - 9] : matrix[8 * module + address - 1];
    shiftOut(wiring.din, wiring.clk, MSBFIRST, address);
    shiftOut(wiring.din, wiring.clk, MSBFIRST, value);
  }
  digitalWrite(wiring.cs, HIGH);
  fillInbox();
}

// Noise on the wires can upset a MAX7219, so we go round its registers for ever.
void refreshMax7219() {
  static const byte addresses[] = {15, 11, 9, 10, 1, 2, 3, 4, 5, 6, 7, 8, 12};
  static byte turn;
  sendMax7219(addresses[turn]);
  turn = (turn + 1) % sizeof addresses;
}

// Each bit of `rows` says that one row of the MAX7219s has changed.
void showMatrix(byte rows) {
  for (byte row = 0; row < 8; row++) {
    if (bitRead(rows, row)) sendMax7219(row + 1);
  }
#ifdef ARDUINO_UNOR4_WIFI
  uint32_t frame[3] = {0, 0, 0};
  for (int led = 0; led < 96; led++) {
    if (useBuiltIn && bitRead(matrix[led % 12], led / 12)) frame[led / 32] |= 0x80000000UL >> (led % 32);
  }
  builtInMatrix.loadFrame(frame);
#endif
}

void drawMatrix(const byte *pairs, int size) {
  byte rows = 0;
  for (int at = 0; at + 1 < size; at += 2) {
    if (pairs[at] >= sizeof matrix) continue;
    matrix[pairs[at]] = pairs[at + 1];
    bitSet(rows, pairs[at] % 8);
  }
  showMatrix(rows);
}

// ---- OLED ----

byte oledAddress;   // 0 while no OLED answers.
byte columnOffset;  // An SH1106 starts two columns in.
bool oledSeenOn;    // Its status has said that it is on. Not every OLED gives a status.

void startI2c() {
  // An OLED that was cut off in mid-byte holds SDA low until it gets its remaining clock pulses.
  for (int pulse = 0; pulse < 9; pulse++) {
    pinMode(SCL, OUTPUT);
    digitalWrite(SCL, LOW);
    delayMicroseconds(5);
    pinMode(SCL, INPUT_PULLUP);
    delayMicroseconds(5);
  }
  Wire.begin();
  Wire.setClock(400000);
  // Left alone, these two would wait on a stuck bus for ever and for a second.
#if defined(ARDUINO_ARCH_AVR)
  Wire.setWireTimeout(5000);
#elif defined(ARDUINO_ARCH_RP2040)
  Wire.setTimeout(5);
#endif
}

void endOledTransfer() {
  byte error = Wire.endTransmission();
  fillInbox();
  if (error != 0) oledAddress = 0;
  if (error <= 3) return;  // Higher numbers mean a stuck bus.
#ifndef ARDUINO_ARCH_ESP8266
  Wire.end();
#endif
  startI2c();
}

// `kind` is 0 for commands and 0x40 for pixels. A `step` of 0 sends one byte again and again.
void sendOled(byte kind, const byte *bytes, int count, int step) {
  while (count > 0 && oledAddress != 0) {
    Wire.beginTransmission(oledAddress);
    Wire.write(kind);
    // Wire holds only 32 bytes on an Uno.
    for (int room = 31; room > 0 && count > 0; room--, count--, bytes += step) Wire.write(*bytes);
    endOledTransfer();
  }
}

bool oledSaysOn() {
  if (oledAddress == 0) return false;
  Wire.beginTransmission(oledAddress);
  Wire.write(byte(0));  // Without this, an SH1106 answers with its pixels.
  endOledTransfer();
  return oledAddress != 0 && Wire.requestFrom((int)oledAddress, 1) == 1 && (Wire.read() & 0x40) == 0;
}

void setUpOled(bool on) {
  const byte commands[] = {
    0xE3, 0xE3,                          // Finish any command that was cut short.
    0xD5, 0x80, 0xD9, 0xF1, 0xDB, 0x40,  // Timing and voltage.
    0xA8, 0x3F, 0xD3, 0x00, 0x40,        // 64 rows, from the top.
    0xDA, 0x12, 0xA1, 0xC8,              // The right way up.
    0x8D, 0x14, 0x20, 0x02,              // Charge pump on; page addressing.
    0x2E, 0xA4, 0xA6,                    // No scrolling, lamp test or inversion.
    0x81, byte(16 * brightness + 15), byte(on ? 0xAF : 0xAE),
  };
  sendOled(0, commands, sizeof commands, 1);
  oledSeenOn = on && oledSaysOn();
}

void drawRun(byte page, byte column, const byte *bytes, int count, int step) {
  const byte position[] = {byte(0xB0 + page), byte(column % 16), byte(0x10 + column / 16)};
  sendOled(0, position, sizeof position, 1);
  sendOled(0x40, bytes, count, step);
}

void drawOled(const byte *runs, int size) {
  byte last = 0;  // The byte with which the run before ended.
  for (int at = 0; at + 2 <= size;) {
    bool isFill = runs[at] & 0x80, isAgain = runs[at + 1] & 0x10;
    int column = runs[at] & 0x7F, page = runs[at + 1] >> 5, count = (runs[at + 1] & 0x0F) + 1;
    at += 2;
    if (count == 16 || column + count > 128) count = 128 - column;
    if (!isAgain && at == size) return;
    if (isAgain || isFill) {
      if (!isAgain) last = runs[at++];
      drawRun(page, column + columnOffset, &last, count, 0);
    } else {
      if (count > size - at) count = size - at;
      drawRun(page, column + columnOffset, runs + at, count, 1);
      at += count;
      last = runs[at - 1];
    }
  }
}

void showWaitingOnOled() {
  const byte dark = 0x00, dot = 0x0F;
  setUpOled(false);
  for (byte page = 0; page < 8; page++) drawRun(page, 0, &dark, 132, 0);
  for (byte column = 56; column < 72; column += 6) drawRun(4, column, &dot, 4, 0);
  setUpOled(true);
}

// Finds an OLED that is new, has come back, or has lost its picture with its power.
void watchOled() {
  if (!wiring.oled) return;
  // Clones' status bytes differ, so one "off" is not believed.
  bool isOn = oledSaysOn() || oledSaysOn();
  oledSeenOn |= isOn;
  if (oledAddress != 0 && isOn == oledSeenOn) return;
  for (byte address = 0x3C; address <= 0x3D; address++) {
    oledAddress = address;
    Wire.beginTransmission(address);
    endOledTransfer();
    if (oledAddress == 0) continue;
    redraws++;
    if (attached) setUpOled(false);
    else showWaitingOnOled();
    return;
  }
}

// ---- Stick, buttons and buzzer ----

int stickX = STICK_TOP / 2, stickY = STICK_TOP / 2;
int sentX, sentY;
byte changes[5];  // How often each contact has closed or opened. An odd number means held.
bool seenOpen[5];  // Until then, something else may be holding its pin, such as the LED on D13.
unsigned long changedAt[5], toneAt;
unsigned int toneMs;

void readControls() {
  if (wiring.x != NO) {
    stickX = analogRead(wiring.x);
    stickY = analogRead(wiring.y);
    if (abs(stickX - sentX) > STICK_TOP / 32 || abs(stickY - sentY) > STICK_TOP / 32) statusDue = true;
  }
  for (int i = 0; i < 5; i++) {
    // A contact bounces for a moment after each change.
    if (wiring.contacts[i] == NO || millis() - changedAt[i] < 15) continue;
    bool closed = digitalRead(wiring.contacts[i]) == LOW;
    if (!closed) seenOpen[i] = true;
    if (!seenOpen[i] || closed == bitRead(changes[i], 0)) continue;
    changes[i] = (changes[i] + 1) % 16;
    changedAt[i] = millis();
    statusDue = true;
  }
}

// We time each note ourselves: an ESP32 would queue the next behind one that is given a length.
void playTone(unsigned int hz, unsigned int ms) {
  if (wiring.buzzer == NO) return;
  if (hz > 0 && ms > 0) tone(wiring.buzzer, hz);
  else if (toneMs > 0) noTone(wiring.buzzer);
  toneMs = hz == 0 ? 0 : ms > 2000 ? 2000 : ms;
  toneAt = millis();
}

// ---- Packets ----

uint16_t crcOf(const byte *bytes, int size) {
  uint16_t crc = 0xFFFF;
  for (int at = 0; at < size; at++) {
    crc ^= bytes[at];
    for (int i = 0; i < 8; i++) crc = crc & 1 ? (crc >> 1) ^ 0x8408 : crc >> 1;
  }
  return ~crc;
}

void sendPacket(const byte *bytes, int size) {
  uint16_t crc = crcOf(bytes, size);
  byte line[40] = {PACKET_END};
  size_t used = 1;
  for (int at = 0; at < size + 2; at++) {
    byte value = at < size ? bytes[at] : at == size ? lowByte(crc) : highByte(crc);
    bool special = value == PACKET_END || value == PACKET_ESCAPE;
    if (special) line[used++] = PACKET_ESCAPE;
    line[used++] = special ? value ^ 0x20 : value;
  }
  line[used++] = PACKET_END;
  Serial.write(line, used);
}

void sendHello() {
  byte displays = (wiring.din != NO) | useBuiltIn << 1 | wiring.oled << 2 | (oledAddress != 0) << 3;
  byte inputs = (wiring.x != NO) | (wiring.contacts[0] != NO) << 1 | (wiring.contacts[1] != NO) << 2
              | (wiring.buzzer != NO) << 3;
  // Protocol 1, board 4 (this sketch) and a build ID of zeros come first.
  const byte hello[] = {SAY_HELLO, 1, 4, 0, 0, 0, 0, 0, 0, 0, 0,
                        displays, inputs, lowByte(STICK_TOP), highByte(STICK_TOP), sizeof inbox - 1, 0};
  sendPacket(hello, sizeof hello);
}

void sendStatus() {
  const byte status[] = {
    byte(SAY_STATUS + lastNumber), packetCount,
    lowByte(stickX), lowByte(stickY), byte(highByte(stickX) | highByte(stickY) << 4),
    byte(changes[0] | changes[1] << 4), byte(changes[2] | changes[3] << 4),
    byte(changes[4] | (redraws % 8) << 4 | (oledAddress != 0) << 7),
  };
  sendPacket(status, sizeof status);
  sentX = stickX;
  sentY = stickY;
  statusDue = false;
}

void waitForBrowser() {
  attached = false;
  // Text wakes the page even in a hidden tab.
  Serial.println("Snakewire mirror. Close this monitor, then connect from the page.");
  memset(matrix, 0, sizeof matrix);
  if (useBuiltIn) matrix[4] = matrix[5] = matrix[6] = 0x10;
  else matrix[4] = 0x38;
  showMatrix(0xFF);
  showWaitingOnOled();
}

void setUpPanels(const byte *body) {
  brightness = body[2] % 16;
  columnOffset = body[3];
  memset(matrix, 0, sizeof matrix);
  showMatrix(0xFF);
  setUpOled(body[0] == OLED_PANEL);
}

void obey(byte header, const byte *body, int size) {
  static byte note[4];  // A tone with no body is the last one again.
  heardAt = millis();
  if (header == ASK_HELLO || (header >= NUMBERED && !attached)) {
    sendHello();
  } else if (header == ASK_SETTINGS) {
    const byte none = SAY_SETTINGS;  // The browser keeps them for us.
    sendPacket(&none, 1);
  } else if (header == ATTACH) {
    attached = statusDue = true;
    lastNumber = packetCount = 0;
  } else if (header == DETACH && attached) {
    waitForBrowser();
  } else if (header >= NUMBERED) {
    byte kind = header & 0xE0;
    if (kind == SET_UP && size >= 4) setUpPanels(body);
    if (kind == PLAY_TONE && size == 4) memcpy(note, body, 4);
    if (kind == PLAY_TONE) playTone(word(note[1], note[0]), word(note[3], note[2]));
    if (kind == DRAW_MATRIX) drawMatrix(body, size);
    if (kind == DRAW_OLED) drawOled(body, size);
    lastNumber = header & 0x1F;
    packetCount++;
    statusDue = true;
  }
}

// Reads what has come, up to the end of one packet.
void readSerial() {
  static byte packet[69], previous;
  static unsigned int size;
  fillInbox();
  while (inboxStart != inboxEnd) {
    byte value = inbox[inboxStart++];
    bool isProbe = previous == 0xFF && value == 0xF0, escaped = previous == PACKET_ESCAPE;
    previous = value;
    if (isProbe && !attached) sendHello();
    if (value == PACKET_END) {
      bool fits = size >= 3 && size <= sizeof packet;
      if (fits && crcOf(packet, size - 2) == word(packet[size - 1], packet[size - 2])) {
        obey(packet[0], packet + 1, size - 3);
      }
      size = 0;
      return;
    }
    if (value == PACKET_ESCAPE || size > sizeof packet) continue;
    if (size < sizeof packet) packet[size] = escaped ? value ^ 0x20 : value;
    size++;
  }
}

// ---- Start here ----

void setup() {
  Serial.begin(115200);
  for (int pin : wiring.contacts) {
    if (pin != NO) pinMode(pin, INPUT_PULLUP);
  }
#if defined(ARDUINO_ARCH_AVR)
  // With pull-ups, a stick that is not plugged in keeps still.
  if (wiring.x != NO) {
    pinMode(wiring.x, INPUT_PULLUP);
    pinMode(wiring.y, INPUT_PULLUP);
  }
#elif defined(ARDUINO_ARCH_ESP32)
  analogReadResolution(10);  // Like the other boards.
#elif defined(ARDUINO_UNOR4_WIFI)
  builtInMatrix.begin();
#endif
  if (wiring.din != NO) {
    pinMode(wiring.din, OUTPUT);
    pinMode(wiring.clk, OUTPUT);
    pinMode(wiring.cs, OUTPUT);
  }
  for (int i = 0; i < 13; i++) refreshMax7219();
  if (wiring.oled) startI2c();
  waitForBrowser();
  watchOled();
}

void loop() {
  static unsigned long statusAt, refreshedAt, watchedAt;
  readSerial();
  readControls();
  unsigned long now = millis();
  if (toneMs > 0 && now - toneAt >= toneMs) playTone(0, 0);
  if (attached && now - statusAt >= (statusDue ? 2 : 100)) {
    statusAt = now;
    sendStatus();
  }
  if (now - refreshedAt >= 8) {
    refreshedAt = now;
    refreshMax7219();
  }
  if (now - watchedAt >= 50) {
    watchedAt = now;
    watchOled();
  }
  if (attached && now - heardAt >= 3000) waitForBrowser();
}
