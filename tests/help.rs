//! What the program says about itself.

use crate::harness::Sandbox;

#[test]
fn the_examples_in_the_help_are_commands_that_the_program_takes() {
    let sandbox = Sandbox::new();
    let help = sandbox.succeed("--help").stdout;
    let examples: Vec<_> =
        help.lines().filter_map(|line| line.strip_prefix("  powderkeg")?.split("  ").next()).collect();
    assert!(examples.len() > 3, "{help}");
    for args in examples {
        let run = sandbox.run(args);
        assert!(run.status == Some(0) || run.stderr.contains("display"), "{args}: {run:?}");
    }
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(Sandbox::new().succeed("--version").stdout.trim(), concat!("powderkeg ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn each_shell_gets_the_commands_and_options() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = sandbox.succeed(&format!("completions {shell}")).stdout;
        assert!(script.contains("simulate") && script.contains("keep-serving"), "{shell}");
    }
    assert_eq!(sandbox.run("completions dos").status, Some(2));
}
