//! Mends the compiler's Xtensa assembly.

/// Moves each function's literals, the constants that it loads whole, into its own section.
///
/// LLVM writes them before it switches section, so they would land among the previous function's
/// code, misaligned (LLVM issue 190204).
pub fn place_literals(assembly: &str) -> String {
    let mut mended = String::new();
    for function in assembly.split("\t.literal_position\n") {
        let mut lines: Vec<&str> = function.lines().collect();
        let count = lines.iter().take_while(|line| line.starts_with("\t.literal ")).count();
        if let Some(start) = lines.iter().position(|line| line.ends_with(",@function")) {
            lines[..start].rotate_left(count);
        }
        mended.extend(lines.iter().flat_map(|&line| [line, "\n"]));
    }
    mended
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn literals_follow_the_change_of_section() {
        let literals = "\t.literal .L0, 7\n\t.literal .L1, 8\n";
        let (section, code) = ("\t.section\t.text.f\n", "\t.type\tf,@function\n\tl32r\ta2, .L1\n");
        let mended = place_literals(&format!("\t.literal_position\n{literals}{section}{code}"));
        assert_eq!(mended, format!("{section}{literals}{code}"));
    }
}
