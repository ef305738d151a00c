//! Trunk's `post_build` hook, which makes Trunk's output into the site: every page in each language,
//! the sitemap, and for a release its versioned folder, policy and worker.

mod content;
mod html;
mod locale;
mod release;

use anyhow::{Context, Result};
use content::Content;
use nim::pages::html::{Assets, dead_end};
use std::collections::BTreeMap;
use std::{env, fs, path::Path};

/// Contents by path within the site.
type Files = BTreeMap<String, Vec<u8>>;

/// What Trunk builds from Rust, and the script that runs the solver.
const MODULES: [&str; 9] = [
    "nim-play.js",
    "nim-play_bg.wasm",
    "nim-study.js",
    "nim-study_bg.wasm",
    "nim-qr.js",
    "nim-qr_bg.wasm",
    "nim-solver.js",
    "nim-solver_bg.wasm",
    "solver-worker.js",
];
/// What Trunk copies that is needed offline.
const COPIED: [&str; 2] = ["icon.svg", "icon-192.png"];

fn main() -> Result<()> {
    let staging = env::var("TRUNK_STAGING_DIR").context("this runs as Trunk's hook")?;
    let site = Path::new(&staging);
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    let content = Content::read(Path::new(&setting("NIM_CONTENT").unwrap_or(".".to_owned())))?;

    let template = fs::read_to_string(site.join("index.html"))?;
    let mut styles = html::bodies(&template, "style")?;
    let print = styles.pop().context("the last style must be print.css")?;
    let (workbench, styles): (Vec<_>, Vec<_>) =
        styles.into_iter().partition(|style| style.contains("@layer workbench"));
    let mut assets = Assets {
        workbench_style: workbench.concat(),
        style: format!("@layer screen{{{}}}{print}", styles.concat()),
        scripts: html::bodies(&template, "script")?,
        version: "dev".to_owned(),
        address: setting("NIM_SITE_URL").map(|site| format!("{}/", site.trim_end_matches('/'))),
        source: setting("NIM_SOURCE_URL"),
        has_worker: is_release,
    };
    // These go in a folder of their own, so that files of two versions can never be mixed.
    let modules = take(site, &MODULES)?;
    let mut files = take(site, &COPIED)?;
    files.insert("offline.html".to_owned(), dead_end::offline(&content.languages()).into());
    if is_release {
        let drafts = content.files(&assets)?;
        assets.version = release::version([&modules, &files].into_iter().chain(drafts.values()));
    }
    files.extend(
        modules.into_iter().map(|(name, body)| (format!("{}/{name}", assets.version), body)),
    );
    let languages = content.files(&assets)?;
    if is_release {
        let worker = release::worker(&assets.version, &files, &languages)?;
        files.insert("worker.js".to_owned(), worker.into());
    }
    files.extend(languages.into_values().flatten());
    let not_found =
        dead_end::not_found(&content.languages(), assets.address.as_deref().unwrap_or("/"));
    files.insert("404.html".to_owned(), not_found.into());
    if let Some(address) = &assets.address {
        files.insert("sitemap.xml".to_owned(), sitemap(address, &files).into());
    }
    for (path, body) in files {
        let path = site.join(path);
        fs::create_dir_all(path.parent().unwrap_or(site))?;
        fs::write(path, body)?;
    }
    Ok(())
}

fn sitemap(address: &str, files: &Files) -> String {
    let address = html_escape::encode_text(address);
    let folders = files.keys().filter_map(|path| path.strip_suffix("index.html"));
    let pages: String =
        folders.map(|it| format!("<url><loc>{address}{it}</loc></url>\n")).collect();
    format!("<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{pages}</urlset>\n")
}

fn setting(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))
}

/// Reads files and removes them, to be written again where they belong.
fn take(site: &Path, names: &[&str]) -> Result<Files> {
    let take = |&name: &&str| {
        let body = fs::read(site.join(name)).with_context(|| format!("Trunk wrote no {name}"))?;
        fs::remove_file(site.join(name))?;
        Ok((name.to_owned(), body))
    };
    names.iter().map(take).collect()
}
