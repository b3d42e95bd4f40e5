//! Lists the files in `languages`, so that adding a language is adding a file.

use std::error::Error;
use std::path::{Path, PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    let mut rows: Vec<String> = Vec::new();
    for entry in std::fs::read_dir("languages")? {
        let path: PathBuf = entry?.path();
        if let Some(code) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".po")) {
            let text =
                format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/languages/{code}.po"))"#);
            rows.push(format!("Source::new({code:?}, {text})"));
        }
    }
    rows.sort();
    let list = format!("static SOURCES: [Source; {}] = [{}];", rows.len(), rows.join(", "));
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("languages.rs"), list)?)
}
