//! `cargo web`: builds the browser game as a static site in `target/web`.

mod languages;
mod letters;
mod reorder;
mod streams;

use std::hash::Hasher;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const WASM: &str = "powderkeg_bg.wasm";
/// The kinds of file that a page loads before its first frame. It fetches the others only when it needs them.
const ALWAYS_LOADED: [&str; 4] = ["html", "css", "js", "wasm"];

fn main() -> Result<()> {
    ensure!(env::args().len() == 1, "`cargo web` takes no arguments; it builds the browser game in target/web");
    let program = env::current_exe()?;
    let target = program.ancestors().nth(2).context("cannot find the target folder")?;
    let site = target.join("web");
    compile(target)?;
    if site.exists() {
        fs::remove_dir_all(&site).with_context(|| format!("cannot replace {}", site.display()))?;
    }
    Bindgen::new()
        .input_path(target.join(TARGET).join("site/powderkeg_browser.wasm"))
        .out_name("powderkeg")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&site)?;
    fs::write(site.join(WASM), streams::split(&reorder::by_likeness(&fs::read(site.join(WASM))?)?)?)?;
    copy_page(&site)?;
    languages::copy_translations(&site)?;
    letters::write(&site)?;
    let files = name_by_content(&site)?;
    let bytes = compress(&site)? + compress(&files)?;
    eprintln!(
        "built {}: {} KiB gzipped before the first frame in English. `powderkeg host` and `powderkeg-server` serve it, as can any web server",
        site.display(),
        bytes.div_ceil(1024)
    );
    Ok(())
}

fn compile(target: &Path) -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let answer = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let library = String::from_utf8_lossy(&answer.stdout);
    ensure!(
        Path::new(library.trim()).is_dir(),
        "Rust has no WebAssembly target here. Get it with:\n\n    rustup target add {TARGET}\n"
    );
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--package", "powderkeg-browser", "--profile", "site", "--target", TARGET, "--target-dir"])
        .arg(target)
        .status()?;
    ensure!(status.success(), "the game did not compile for {TARGET}");
    Ok(())
}

/// Copies the page's files, and writes the game's size into them for the progress bar. A server that compresses reports
/// only the compressed size.
fn copy_page(site: &Path) -> Result<()> {
    let wasm_bytes = fs::metadata(site.join(WASM))?.len().to_string();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../page"))? {
        let entry = entry?;
        fs::write(
            site.join(entry.file_name()),
            fs::read_to_string(entry.path())?.replace("{WASM_BYTES}", &wasm_bytes),
        )?;
    }
    Ok(())
}

/// Moves all that the page loads into a folder that is named by their content, so that no browser or cache can mix the
/// files of two versions. Returns that folder.
fn name_by_content(site: &Path) -> Result<PathBuf> {
    let mut files = fs::read_dir(site)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
    files.retain(|path| path.extension().is_some_and(|kind| kind != "ts" && kind != "html"));
    files.sort();
    let mut hasher = twox_hash::XxHash64::with_seed(0);
    for path in &files {
        hasher.write(&fs::read(path)?);
    }
    let name = format!("{:016x}", hasher.finish());
    let (folder, page) = (site.join(&name), site.join("index.html"));
    fs::create_dir(&folder)?;
    for path in files {
        fs::rename(&path, folder.join(path.file_name().unwrap_or_default()))?;
    }
    fs::write(
        &page,
        fs::read_to_string(&page)?.replace("{FILES}", &name).replace("{WORDS}", &languages::page_words()),
    )?;
    Ok(folder)
}

/// Puts a gzipped copy beside each file that a browser loads, and returns the size of those that it always loads.
fn compress(site: &Path) -> Result<usize> {
    let mut total = 0;
    for entry in fs::read_dir(site)?.collect::<Result<Vec<_>, _>>()? {
        let path = entry.path();
        if path.extension().is_some_and(|kind| kind != "ts") {
            // More rounds gain little, and each takes seconds.
            let options = zopfli::Options { iteration_count: const { NonZero::new(3).unwrap() }, ..Default::default() };
            let mut packed = Vec::new();
            zopfli::compress(options, zopfli::Format::Gzip, &*fs::read(&path)?, &mut packed)?;
            if path.extension().is_some_and(|kind| ALWAYS_LOADED.iter().any(|it| kind == *it)) {
                total += packed.len();
            }
            fs::write(path.with_added_extension("gz"), packed)?;
        }
    }
    Ok(total)
}
