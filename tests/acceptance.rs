//! The acceptance suite, run as the README says.

use std::fs;
use std::path::Path;

use crate::harness::{Run, Sandbox};

#[test]
fn every_acceptance_script_passes_with_no_counted_walk() {
    let suite = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/acceptance");
    let sandbox = Sandbox::new();
    let run = Run::of(sandbox.command("evidence --out out --script").arg(&suite));
    assert_eq!(run.status, Some(0), "{}", run.stderr);

    let outcome = sandbox.json("out/outcome.json");
    let scripts = outcome["scripts"].as_object().unwrap();
    assert_eq!(scripts.len(), 8);
    for (name, outcome) in scripts {
        let text = fs::read_to_string(suite.join(name)).unwrap();
        let checks = text.lines().filter(|line| line.starts_with("expect ") || line.starts_with("until ")).count();
        assert_eq!(outcome["checks_passed"], checks, "{name}");
        assert!(text.starts_with("# ") && !text.contains("\nmove "), "{name}");
    }
}
