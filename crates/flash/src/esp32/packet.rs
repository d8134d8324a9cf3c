//! The ROM loader's packets, and the SLIP framing round them.
//! Source: esptool's `serial-protocol.rst`.

const END: u8 = 0xC0;
const ESCAPE: u8 = 0xDB;
const ESCAPED_END: u8 = 0xDC;
const ESCAPED_ESCAPE: u8 = 0xDD;

const REQUEST: u8 = 0;
const REPLY: u8 = 1;

pub struct Reply {
    pub value: [u8; 4],
    /// Any data, then a status byte that is 0 for success, then an error code.
    pub payload: Vec<u8>,
}

/// The checksum of data packets and of whole images.
pub fn checksum(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0xEF, |sum, byte| sum ^ byte)
}

/// A request whose payload is `words` and then `data`.
pub fn request(opcode: u8, words: &[u32], data: &[u8]) -> Vec<u8> {
    let [low, high] = ((4 * words.len() + data.len()) as u16).to_le_bytes();
    // The ROM checks the sum only where there are both words and data.
    let sum = if words.is_empty() || data.is_empty() { 0 } else { checksum(data) };
    let mut packet = [REQUEST, opcode, low, high, sum, 0, 0, 0].to_vec();
    for word in words {
        packet.extend_from_slice(&word.to_le_bytes());
    }
    packet.extend_from_slice(data);

    let mut frame = [END].to_vec();
    for byte in packet {
        match byte {
            END => frame.extend_from_slice(&[ESCAPE, ESCAPED_END]),
            ESCAPE => frame.extend_from_slice(&[ESCAPE, ESCAPED_ESCAPE]),
            _ => frame.push(byte),
        }
    }
    frame.push(END);
    frame
}

/// Finds the reply to `opcode` among boot messages, noise and replies to earlier requests.
pub fn find_reply(received: &[u8], opcode: u8) -> Option<Reply> {
    let mut packet = Vec::new();
    let mut previous = END;
    for &byte in received {
        match (previous, byte) {
            (_, END) => {
                if let [REPLY, code, low, high, a, b, c, d, ref payload @ ..] = packet[..]
                    && code == opcode
                    && payload.len() == usize::from(u16::from_le_bytes([low, high]))
                {
                    return Some(Reply { value: [a, b, c, d], payload: payload.to_vec() });
                }
                packet.clear();
            }
            (_, ESCAPE) => {}
            (ESCAPE, ESCAPED_END) => packet.push(END),
            (ESCAPE, ESCAPED_ESCAPE) => packet.push(ESCAPE),
            _ => packet.push(byte),
        }
        previous = byte;
    }
    None
}
