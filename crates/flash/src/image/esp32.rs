//! The checksum that ends an ESP32 image. Source: esptool's `firmware-image-format.rst`.

use crate::esp32::checksum;

const MAGIC: u8 = 0xE9;
const HEADER_BYTES: usize = 24;
const SEGMENT_COUNT_AT: usize = 1;
const CHIP_ID_AT: usize = 12;
const HAS_DIGEST_AT: usize = 23;
const CLASSIC_ESP32: u8 = 0;

/// The image with the ending that its segments call for, or `None` if it is not one of ours.
/// Ours have no SHA-256 digest.
pub fn sealed(image: &[u8]) -> Option<Vec<u8>> {
    let (header, mut rest) = image.split_first_chunk::<HEADER_BYTES>()?;
    if header[0] != MAGIC || header[CHIP_ID_AT] != CLASSIC_ESP32 || header[HAS_DIGEST_AT] != 0 {
        return None;
    }
    let mut contents = Vec::new();
    for _ in 0..header[SEGMENT_COUNT_AT] {
        // Each segment opens with its address in RAM and its length.
        let (&[_, _, _, _, length @ ..], after) = rest.split_first_chunk::<8>()?;
        let (segment, after) = after.split_at_checked(u32::from_le_bytes(length) as usize)?;
        contents.extend_from_slice(segment);
        rest = after;
    }

    let mut sealed = image[..image.len() - rest.len()].to_vec();
    // The checksum is the last byte of a group of 16.
    sealed.resize(sealed.len() | 15, 0);
    sealed.push(checksum(&contents));
    Some(sealed)
}
