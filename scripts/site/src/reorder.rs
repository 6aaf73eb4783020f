//! Puts like functions side by side in the wasm. gzip looks back only 32 kB, and generic Rust is
//! full of near twins that the linker leaves far apart.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are alike if they share runs of this many bytes.
const RUN: usize = 6;
/// A run in more functions than this is found anywhere, and says nothing.
const MOST_SHARERS: usize = 60;
/// After this many bytes of other code, a likeness counts for half.
const HALF_LIFE: f32 = 1500.0;

/// The same module, with its functions in another order.
pub fn reorder(wasm: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut imports, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    // Imported functions come first in the numbering, and stay where they are.
    let mut new_index = Vec::from_iter(0..imports + order.len() as u32);
    for (place, &old) in order.iter().enumerate() {
        new_index[imports as usize + old] = imports + place as u32;
    }
    let mut module = Module::new();
    Renumbering { order, new_index }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Indices into `bodies`. Each is the one most like those just before it.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let runs = Vec::from_iter(
        bodies
            .iter()
            .map(|body| BTreeSet::from_iter(body.windows(RUN))),
    );
    let mut sharers = BTreeMap::<_, Vec<usize>>::new();
    for (index, runs) in runs.iter().enumerate() {
        runs.iter()
            .for_each(|run| sharers.entry(run).or_default().push(index));
    }

    let mut likeness = vec![0.0; bodies.len()];
    let mut unplaced = Vec::from_iter(0..bodies.len());
    let mut order = Vec::new();
    loop {
        // The constant keeps tiny functions, which match anything, from always winning.
        let fit = |index: usize| likeness[index] / (runs[index].len() + 20) as f32;
        let by_fit = |a: &usize, b: &usize| fit(unplaced[*a]).total_cmp(&fit(unplaced[*b]));
        let Some(best) = (0..unplaced.len()).max_by(by_fit) else {
            return order;
        };
        let next = unplaced.remove(best);
        order.push(next);
        let fading = 0.5f32.powf(bodies[next].len() as f32 / HALF_LIFE + 0.05);
        likeness.iter_mut().for_each(|likeness| *likeness *= fading);
        for group in runs[next].iter().map(|run| &sharers[run]) {
            if group.len() <= MOST_SHARERS {
                group
                    .iter()
                    .for_each(|&other| likeness[other] += 1.0 / group.len() as f32);
            }
        }
    }
}

struct Renumbering {
    order: Vec<usize>,
    new_index: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.new_index[index as usize])
    }

    fn parse_function_section(
        &mut self,
        output: &mut FunctionSection,
        input: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = input.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            output.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        output: &mut CodeSection,
        input: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = input.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(output, bodies[old].clone())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twins_end_up_side_by_side() {
        let bodies: [&[u8]; 4] = [
            b"the quick fox",
            b"0123456789",
            b"the quick dog",
            b"0123456788",
        ];
        assert_eq!(by_likeness(&bodies), [3, 1, 2, 0]);
    }

    #[test]
    fn calls_and_exports_follow_their_functions() {
        // Two functions: 0 is exported and calls 1, which is empty. They swap places.
        let head = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x03\x02\0\0\x07\x05\x01\x01f\0";
        let before = [head, &b"\0\x0a\x09\x02\x04\0\x10\x01\x0b\x02\0\x0b"[..]].concat();
        let after = [head, &b"\x01\x0a\x09\x02\x02\0\x0b\x04\0\x10\0\x0b"[..]].concat();
        assert_eq!(reorder(&before).unwrap(), after);
    }
}
