//! Shortens the names by which the wasm and its glue call each other. wasm-bindgen ends most of
//! them in a hash, which gzip cannot compress and both files pay for.

use std::collections::HashMap;

const HEADER_LENGTH: usize = 8;
const IMPORT_SECTION: u8 = 2;
const EXPORT_SECTION: u8 = 7;
const FUNCTION: u8 = 0;

/// The renamed pair, or `None` for a module that this cannot read: one that imports more than functions.
pub fn shorten(wasm: &[u8], glue: &str) -> Option<(Vec<u8>, String)> {
    let mut names = Names::default();
    let mut reader = Reader(wasm);
    let mut output = reader.take(HEADER_LENGTH)?.to_vec();
    while let Some(&[id]) = reader.take(1) {
        let section = reader.sized()?;
        output.push(id);
        if id == IMPORT_SECTION || id == EXPORT_SECTION {
            push_sized(&mut output, &rename_entries(id, section, &mut names)?);
        } else {
            push_sized(&mut output, section);
        }
    }
    Some((output, names.apply(glue)))
}

fn rename_entries(id: u8, section: &[u8], names: &mut Names) -> Option<Vec<u8>> {
    let mut reader = Reader(section);
    let mut output = Vec::new();
    let count = reader.number()?;
    push_number(&mut output, count);
    for _ in 0..count {
        if id == IMPORT_SECTION {
            let module = reader.sized()?;
            push_sized(&mut output, module);
        }
        let name = str::from_utf8(reader.sized()?).ok()?;
        push_sized(&mut output, names.shorten(name).as_bytes());
        let kind = reader.take(1)?[0];
        if id == IMPORT_SECTION && kind != FUNCTION {
            return None;
        }
        output.push(kind);
        push_number(&mut output, reader.number()?);
    }
    Some(output)
}

#[derive(Default)]
struct Names(HashMap<String, String>);

impl Names {
    fn shorten<'a>(&'a mut self, name: &'a str) -> &'a str {
        let generated = ["__wbg_", "__wbindgen_", "wasm_bindgen_"];
        if !generated.iter().any(|prefix| name.starts_with(prefix))
            || !name.chars().all(is_name_part)
        {
            return name;
        }
        // None of the glue's own names starts with `$`.
        let short = format!("${:x}", self.0.len());
        self.0.entry(name.to_owned()).or_insert(short)
    }

    fn apply(&self, glue: &str) -> String {
        let mut output = String::new();
        for piece in glue.split_inclusive(|c| !is_name_part(c)) {
            let word = piece.trim_end_matches(|c| !is_name_part(c));
            output += self.0.get(word).map_or(word, String::as_str);
            output += &piece[word.len()..];
        }
        output
    }
}

fn is_name_part(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_' || character == '$'
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    /// Unsigned LEB128.
    fn number(&mut self) -> Option<usize> {
        let length = self.0.iter().position(|byte| byte & 0x80 == 0)? + 1;
        let bytes = self.take(length)?.iter().rev();
        Some(bytes.fold(0, |value, byte| value << 7 | usize::from(byte & 0x7f)))
    }

    fn sized(&mut self) -> Option<&'a [u8]> {
        let length = self.number()?;
        self.take(length)
    }
}

fn push_number(output: &mut Vec<u8>, mut value: usize) {
    while value >= 0x80 {
        output.push(value as u8 | 0x80);
        value >>= 7;
    }
    output.push(value as u8);
}

fn push_sized(output: &mut Vec<u8>, bytes: &[u8]) {
    push_number(output, bytes.len());
    output.extend(bytes);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generated_names_change_in_both_files_and_others_in_neither() {
        let wasm = b"\0asm\x01\0\0\0\x02\x0d\x01\x01m\x07__wbg_a\0\0\x07\x0a\x01\x06memory\x02\0";
        let (wasm, glue) = shorten(wasm, "{__wbg_a:f,__wbg_ab:wasm.memory}").unwrap();
        assert_eq!(
            wasm,
            b"\0asm\x01\0\0\0\x02\x08\x01\x01m\x02$0\0\0\x07\x0a\x01\x06memory\x02\0"
        );
        assert_eq!(glue, "{$0:f,__wbg_ab:wasm.memory}");
    }

    #[test]
    fn numbers_round_trip() {
        for value in [0, 127, 128, 300_000] {
            let mut bytes = Vec::new();
            push_number(&mut bytes, value);
            assert_eq!(Reader(&bytes).number(), Some(value));
        }
    }

    #[test]
    fn a_module_that_imports_a_memory_is_declined() {
        assert_eq!(
            shorten(b"\0asm\x01\0\0\0\x02\x08\x01\x01m\x01x\x02\0\x01", ""),
            None
        );
    }
}
