//! Bytes that Trunk leaves in.

/// Trunk minifies neither inline scripts nor wasm-bindgen's. In both, comments have whole lines.
pub fn without_comments(script: &str) -> String {
    let is_code = |line: &&str| !["//", "/*", "*"].iter().any(|start| line.starts_with(start));
    script.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// wasm-bindgen ends each import's name with a hash, which does not compress. This puts a serial
/// number of the same length in its place, in the script and the module alike.
pub fn number_imports(script: &mut String, wasm: &mut [u8]) {
    const DIGITS: usize = 16;
    let is_import = |word: &&str| {
        word.starts_with("__wbg_")
            && word.rsplit('_').next().is_some_and(|hash| hash.len() == DIGITS)
    };
    let words = script.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let names: Vec<String> = words.filter(is_import).map(str::to_owned).collect();
    for (serial, name) in names.iter().enumerate() {
        let plain = format!("{}{serial:0DIGITS$}", &name[..name.len() - DIGITS]);
        if let Some(at) = wasm.windows(name.len()).position(|bytes| bytes == name.as_bytes()) {
            wasm[at..at + name.len()].copy_from_slice(plain.as_bytes());
            *script = script.replace(name, &plain);
        }
    }
}
