//! The commands with which a script waits, walks and chooses its match.

mod conditions;
mod goto;
mod options;

use crate::harness::Sandbox;

/// Plays `script` on `map`, and fails unless the run ends with `status` and says `message`.
#[track_caller]
fn assert_fails(status: i32, map: &str, script: &str, message: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.map", map);
    sandbox.write("a.script", &script.replace(", ", "\n"));
    let run = sandbox.run("evidence --map a.map --script a.script --out out --size 384x224");
    assert!(run.status == Some(status) && run.stderr.contains(message), "{script}: {run:?}");
    sandbox
}
