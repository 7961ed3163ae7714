//! Takes a module's code apart into streams that gzip packs better. `app/web/page/streams.js` joins them again.
//!
//! Code mixes opcodes with the numbers that they take: locals, constants, offsets and functions. Each kind repeats in its
//! own way, so apart they pack a seventh smaller.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use wasm_encoder::{CustomSection, Module};
use wasmparser::{Parser, Payload};

/// The opcodes that share a stream, and how many numbers each takes. The numbers of all others stay among the opcodes.
const KINDS: [(RangeInclusive<u8>, u8); 8] = [
    (0x0c..=0x0d, 1), // br, br_if
    (0x10..=0x10, 1), // call
    (0x20..=0x20, 1), // local.get
    (0x21..=0x22, 1), // local.set, local.tee
    (0x28..=0x35, 2), // loads
    (0x36..=0x3e, 2), // stores
    (0x41..=0x41, 1), // i32.const
    (0x42..=0x42, 1), // i64.const
];
/// A number goes on while its bytes have this bit.
const MORE: u8 = 0x80;

/// A module that has only custom sections, so that a browser reads them out by itself:
///
/// - `opcodes`: all up to the end of the code, without the numbers;
/// - `numbers`, one for each kind: its first and last opcode, how many numbers each takes, and then the numbers;
/// - `data`: all that follows the code.
///
/// A byte that only looks like an opcode is treated as one. Nothing is lost by that, since the page does the same.
pub fn split(wasm: &[u8]) -> Result<Vec<u8>> {
    let code_end = Parser::new(0).parse_all(wasm).find_map(|payload| match payload {
        Ok(Payload::CodeSectionStart { range, .. }) => Some(range.end),
        _ => None,
    });
    let (code, data) = wasm.split_at(code_end.context("the game has no code")?);
    let mut opcodes = Vec::new();
    let mut streams = KINDS.map(|(range, count)| vec![*range.start(), *range.end(), count]);
    let mut bytes = code.iter().copied();
    while let Some(opcode) = bytes.next() {
        opcodes.push(opcode);
        let Some(kind) = KINDS.iter().position(|(range, _)| range.contains(&opcode)) else { continue };
        let mut left = KINDS[kind].1;
        while left > 0
            && let Some(byte) = bytes.next()
        {
            streams[kind].push(byte);
            left -= u8::from(byte < MORE);
        }
    }
    let mut module = Module::new();
    let numbers = streams.iter().map(|stream| ("numbers", &stream[..]));
    for (name, bytes) in [("opcodes", &opcodes[..])].into_iter().chain(numbers).chain([("data", data)]) {
        module.section(&CustomSection { name: name.into(), data: bytes.into() });
    }
    Ok(module.finish())
}
