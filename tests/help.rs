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
        if matches!(args.split_whitespace().next(), None | Some("play")) {
            // The window is the last thing that it asks for.
            let lacks_only_a_window = run.stderr.contains("cannot open a window: no display is available");
            assert!(run.status == Some(1) && lacks_only_a_window, "{args}: {run:?}");
        } else {
            assert_eq!(run.status, Some(0), "{args}: {run:?}");
        }
    }
}

#[test]
fn a_commands_help_gives_its_own_defaults() {
    let sandbox = Sandbox::new();
    let host = sandbox.succeed("host --help").stdout;
    assert!(host.contains("[default: battle,") && host.contains("order [default: 2]"), "{host}");
    assert!(!sandbox.succeed("simulate --help").stdout.contains("--players"));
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

#[test]
fn the_help_names_every_kind_of_file_that_an_argument_takes() {
    let sandbox = Sandbox::new();
    for (command, kinds) in [("check", "map script campaign cup puzzle"), ("edit", "map puzzle")] {
        let help = sandbox.succeed(&format!("{command} --help")).stdout.to_lowercase();
        let (_, arguments) = help.split_once("arguments:").unwrap();
        assert!(kinds.split(' ').all(|kind| arguments.contains(kind)), "{help}");
    }
}
