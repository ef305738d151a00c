//! Trunk's `post_build` hook. It leaves a development build alone, and makes a release into the
//! site: one versioned folder, a Content-Security-Policy and an offline worker.

mod shrink;

use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use std::{env, error::Error, fs, path::Path};

/// These go in the versioned folder, so that files of two versions can never be mixed.
const VERSIONED: [&str; 5] =
    ["nim-web.js", "nim-web_bg.wasm", "nim-qr.js", "nim-qr_bg.wasm", "lessons.json"];
/// These are needed offline too, and keep their addresses.
const UNVERSIONED: [&str; 4] = ["index.html", "manifest.webmanifest", "icon.svg", "icon-192.png"];
const BOOT: &str = include_str!("../../../site/boot.js");
const WORKER: &str = include_str!("../../../site/worker.js");
const CHARSET: &str = "<meta charset=utf-8>";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    if env::var("TRUNK_PROFILE")? != "release" {
        return Ok(());
    }
    let staging = env::var("TRUNK_STAGING_DIR")?;
    let site = Path::new(&staging);
    let mut page = fs::read_to_string(site.join("index.html"))?.replace("</style><style>", "");
    page = replace(&page, BOOT.trim(), &shrink::without_comments(BOOT))?;
    shrink_game(site)?;
    // Chat apps want a whole address for the preview image, and only the host knows it.
    if let Some(address) = env::var("NIM_SITE_URL").ok().filter(|address| !address.is_empty()) {
        page = replace(
            &page,
            "preview.png",
            &format!("{}/preview.png", address.trim_end_matches('/')),
        )?;
    }

    let version = version(site, &page)?;
    fs::create_dir(site.join(&version))?;
    for name in VERSIONED {
        fs::rename(site.join(name), site.join(&version).join(name))?;
    }
    let page = replace(&page, "./nim-web", &format!("./{version}/nim-web"))?;
    let head = format!(
        "{CHARSET}<meta http-equiv=Content-Security-Policy content=\"{}\">\
         <meta name=offline-worker content=worker.js>",
        policy(&page)
    );
    fs::write(site.join("index.html"), replace(&page, CHARSET, &head)?)?;
    fs::write(site.join("worker.js"), worker(site, &version)?)?;
    Ok(())
}

/// Like `str::replace`, but a page that lacks `old` fails the build.
fn replace(page: &str, old: &str, new: &str) -> Result<String> {
    if page.contains(old) {
        Ok(page.replace(old, new))
    } else {
        Err(format!("index.html has no {old}").into())
    }
}

fn shrink_game(site: &Path) -> Result<()> {
    let (script_path, wasm_path) = (site.join("nim-web.js"), site.join("nim-web_bg.wasm"));
    let mut script = shrink::without_comments(&fs::read_to_string(&script_path)?);
    let mut wasm = fs::read(&wasm_path)?;
    shrink::number_imports(&mut script, &mut wasm);
    fs::write(script_path, script)?;
    Ok(fs::write(wasm_path, wasm)?)
}

/// A folder name that changes whenever anything in the release does.
fn version(site: &Path, page: &str) -> Result<String> {
    let mut hash = Sha256::new().chain_update(page).chain_update(WORKER);
    for name in VERSIONED.iter().chain(&UNVERSIONED) {
        hash.update(fs::read(site.join(name))?);
    }
    Ok(format!("v-{:.12x}", hash.finalize()))
}

fn integrity(bytes: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn policy(page: &str) -> String {
    let hashes = |tag: &str| -> String {
        let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
        let bodies =
            page.split(&open).skip(1).filter_map(|rest| rest.split_once('>')?.1.split_once(&close));
        bodies.map(|(body, _)| format!(" '{}'", integrity(body))).collect()
    };
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{}; style-src{}; \
         img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'",
        hashes("script"),
        hashes("style")
    )
}

fn worker(site: &Path, version: &str) -> Result<String> {
    let paths = VERSIONED.map(|name| format!("{version}/{name}"));
    let mut files = String::new();
    for path in paths.iter().map(String::as_str).chain(UNVERSIONED) {
        files += &format!("  \"{path}\": \"{}\",\n", integrity(fs::read(site.join(path))?));
    }
    Ok(format!("const RELEASE = {{ version: \"{version}\", files: {{\n{files}}} }};\n{WORKER}"))
}
