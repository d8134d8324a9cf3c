// The words that turn a switch off. crates/play reads this file too, taking what is between quotes.
export const OFF_WORDS = ["no", "n", "off", "false", "0"];
