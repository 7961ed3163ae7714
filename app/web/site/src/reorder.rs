//! Puts a module's functions in an order that packs well.
//!
//! Gzip finds a repeat only within 32 KiB. Many functions are much alike, such as the copies of a generic one, but
//! wasm-bindgen orders them by size, which scatters them.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// A run of bytes that more functions than this have is always within gzip's reach, so it says nothing.
const COMMON: usize = 200;
/// How much a function counts for less with each one that is placed after it.
const FADING: f32 = 0.97;

/// The same module, with each function after those that it is most like.
pub fn by_likeness(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut code = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => code.push(body.as_bytes()),
            _ => {}
        }
    }
    let bodies = chain(&code);
    let mut indices: Vec<u32> = (0..).take(imported + bodies.len()).collect();
    for (place, body) in bodies.iter().enumerate() {
        indices[imported + body] = (imported + place) as u32;
    }
    let mut module = Module::new();
    Order { bodies, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Orders functions by always taking next the one that shares the most runs of eight bytes with the last few.
fn chain(code: &[&[u8]]) -> Vec<usize> {
    let mut runs: Vec<(u64, usize)> = Vec::new();
    for (function, bytes) in code.iter().enumerate() {
        runs.extend(bytes.array_windows().map(|&run| (u64::from_le_bytes(run), function)));
    }
    runs.sort_unstable();
    runs.dedup();
    // For each function and each of its runs, all who have that run.
    let mut shared = vec![Vec::new(); code.len()];
    for holders in runs.chunk_by(|one, next| one.0 == next.0).filter(|it| (2..COMMON).contains(&it.len())) {
        holders.iter().for_each(|&(_, function)| shared[function].push(holders));
    }
    // A long function shares more with everything, which this makes up for.
    let weights: Vec<f32> = code.iter().map(|bytes| (bytes.len() as f32).sqrt().recip()).collect();
    let mut likeness = vec![0.0_f32; code.len()];
    let mut left: Vec<usize> = (0..code.len()).collect();
    let mut order = Vec::new();
    while let Some(best) = (0..left.len()).max_by(|&a, &b| likeness[left[a]].total_cmp(&likeness[left[b]])) {
        let placed = left.remove(best);
        order.push(placed);
        likeness.iter_mut().for_each(|it| *it *= FADING);
        for holders in &shared[placed] {
            holders.iter().for_each(|&(_, other)| likeness[other] += weights[other] / holders.len() as f32);
        }
    }
    order
}

struct Order {
    /// The module's own functions in their new order, each as its old place among them.
    bodies: Vec<usize>,
    /// Each function's new index, by its old one. The imported functions come first, and keep theirs.
    indices: Vec<u32>,
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &body in &self.bodies {
            new.function(types[body]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let code = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.bodies.clone().into_iter().try_for_each(|body| self.parse_function_body(new, code[body].clone()))
    }
}
