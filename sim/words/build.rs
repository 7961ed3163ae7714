//! Lists the files in `languages`, so that a new language needs nothing but its file, and drops their comments.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo names the folder"));
    let is_for_browser = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|it| it == "wasm32");
    let mut paths = fs::read_dir("languages")?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "ftl"));
    paths.sort_by_key(|path| (path != Path::new("languages").join("en.ftl").as_path(), path.clone()));
    let mut rows = String::new();
    for path in &paths {
        let tag = path.file_stem().unwrap_or_default().to_string_lossy();
        let text = fs::read_to_string(path)?;
        let lines =
            text.trim_start_matches('\u{feff}').lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let name = lines.clone().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(&tag);
        let copy = out.join(format!("{tag}.ftl"));
        fs::write(&copy, lines.flat_map(|line| [line, "\n"]).collect::<String>())?;
        // A browser fetches the one translation that it needs.
        let source =
            if is_for_browser && tag != "en" { "None".to_owned() } else { format!("Some(include_str!({copy:?}))") };
        rows += &format!("Catalog::listed({tag:?}, {name:?}, {source}),");
    }
    fs::write(out.join("catalogs.rs"), format!("static CATALOGS: [Catalog; {}] = [{rows}];", paths.len()))
}
