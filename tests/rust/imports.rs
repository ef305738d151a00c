//! Imports point one way: down the layers that `src/lib.rs` lists, never in a circle within any
//! folder, and never from one view to another.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};
use syn::{Item, UseTree, Visibility};

/// A path from the crate's root, such as `["board", "row", "Row"]`.
type Name = Vec<String>;
/// The text of each module.
type Sources = BTreeMap<Name, String>;

fn read(folder: &Path, module: &Name, sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let own = if ["mod", "lib"].contains(&stem) { module.clone() } else { child(module, stem) };
        if path.is_file() {
            sources.insert(own, fs::read_to_string(path).unwrap());
        } else if stem != "bin" {
            read(&path, &own, sources);
        }
    }
}

fn child(parent: &Name, name: impl ToString) -> Name {
    [parent.clone(), vec![name.to_string()]].concat()
}

/// Each path that a `use` names, with the name that it gives it.
fn leaves(tree: &UseTree, prefix: &Name) -> Vec<(String, Name)> {
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &child(prefix, &path.ident)),
        UseTree::Name(name) => vec![(name.ident.to_string(), child(prefix, &name.ident))],
        UseTree::Rename(name) => vec![(name.rename.to_string(), child(prefix, &name.ident))],
        UseTree::Glob(_) => vec![("*".into(), prefix.clone())],
        UseTree::Group(group) => group.items.iter().flat_map(|it| leaves(it, prefix)).collect(),
    }
}

/// Every path in some code, in its macros too.
fn paths(code: TokenStream) -> Vec<Name> {
    let (mut all, mut current, mut colons) = (Vec::new(), Name::new(), 0);
    for token in code {
        match &token {
            TokenTree::Punct(punct) if punct.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(name) if colons == 2 => current.push(name.to_string()),
            TokenTree::Ident(name) => {
                all.push(std::mem::replace(&mut current, vec![name.to_string()]))
            }
            TokenTree::Group(group) if colons == 2 && group.delimiter() == Delimiter::Brace => {
                let prefix = std::mem::take(&mut current);
                all.extend(
                    paths(group.stream()).into_iter().map(|it| [prefix.clone(), it].concat()),
                );
            }
            TokenTree::Group(group) => all.extend(paths(group.stream())),
            _ => all.push(std::mem::take(&mut current)),
        }
        colons = 0;
    }
    all.into_iter().chain([current]).filter(|path| !path.is_empty()).collect()
}

struct Crate {
    sources: Sources,
    /// What each `pub use` stands for.
    aliases: BTreeMap<Name, Name>,
}

impl Crate {
    fn new(sources: Sources) -> Self {
        let mut krate = Self { sources, aliases: BTreeMap::new() };
        for (module, text) in &krate.sources {
            for item in syn::parse_file(text).unwrap().items.into_iter().filter(is_export) {
                let Item::Use(export) = item else { continue };
                for (name, path) in leaves(&export.tree, &Name::new()) {
                    if let Some(path) = krate.absolute(&path, module) {
                        krate.aliases.insert(child(module, name), path);
                    }
                }
            }
        }
        krate
    }

    /// Nothing for a path that does not begin at a module of this crate.
    fn absolute(&self, path: &[String], within: &Name) -> Option<Name> {
        match path {
            [first, rest @ ..] if first == "crate" => Some(rest.to_vec()),
            [first, rest @ ..] if first == "super" => {
                let parent = within.split_last()?.1.to_vec();
                self.absolute(rest, &parent).or(Some([&parent, rest].concat()))
            }
            [first, _, ..] if self.sources.contains_key(&child(within, first)) => {
                Some([within, path].concat())
            }
            _ => None,
        }
    }

    /// The module whose file defines what `path` names.
    fn home(&self, path: &[String]) -> Name {
        let length = (0..=path.len()).rfind(|&at| self.sources.contains_key(&path[..at])).unwrap();
        match path.get(..=length).and_then(|name| self.aliases.get(name)) {
            Some(original) => self.home(original),
            None => path[..length].to_vec(),
        }
    }

    /// Each pair of modules of which the first uses the second. Passing a name on is no use of it.
    fn uses(&self) -> BTreeSet<(Name, Name)> {
        let mut uses = BTreeSet::new();
        for (module, text) in &self.sources {
            let items =
                syn::parse_file(text).unwrap().items.into_iter().filter(|it| !is_export(it));
            let named = items
                .flat_map(|item| paths(item.into_token_stream()))
                .filter(|path| path.len() > 1);
            let homes = named.filter_map(|path| Some(self.home(&self.absolute(&path, module)?)));
            uses.extend(homes.filter(|home| home != module).map(|home| (module.clone(), home)));
        }
        uses
    }

    fn faults(&self) -> Vec<String> {
        let items = syn::parse_file(&self.sources[&Name::new()]).unwrap().items.into_iter();
        let layers: Vec<_> = items
            .filter_map(|it| match it {
                Item::Mod(it) => Some(it.ident),
                _ => None,
            })
            .collect();
        let layer = |module: &Name| {
            layers.iter().position(|it| module.first().is_some_and(|name| it == name))
        };
        // Between the entries of one folder, a file of a subfolder stands for that subfolder.
        let mut between = BTreeSet::new();
        let mut faults = Vec::new();
        for (user, used) in self.uses() {
            let shared = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
            let entry = |module: &Name| module[..module.len().min(shared + 1)].join("::");
            let (from, to) = (user.join("::"), used.join("::"));
            if layer(&user) < layer(&used) {
                faults.push(format!("{from} uses {to}, which is in a higher layer"));
            } else if shared == 1 && user[0] == "views" {
                faults.push(format!("{from} uses {to}, which is another view"));
            } else {
                between.insert((entry(&user), entry(&used)));
            }
        }
        faults.extend(circle(between).map(|names| format!("these use one another: {names}")));
        faults
    }
}

fn is_export(item: &Item) -> bool {
    matches!(item, Item::Use(import) if !matches!(import.vis, Visibility::Inherited))
}

/// What is left once everything that is at the end of a chain has been taken away.
fn circle(mut uses: BTreeSet<(String, String)>) -> Option<String> {
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = uses.iter().cloned().unzip();
        if users == used {
            return (!users.is_empty()).then(|| Vec::from_iter(users).join(", "));
        }
        uses.retain(|(from, to)| used.contains(from) && users.contains(to));
    }
}

#[test]
fn imports_point_one_way() {
    let mut sources = Sources::new();
    read("src".as_ref(), &Name::new(), &mut sources);
    let krate = Crate::new(sources);
    let named = |path: &str| path.split("::").map(String::from).collect::<Name>();
    assert!(krate.uses().contains(&(named("components::board"), named("board::view"))));
    assert_eq!(krate.faults(), [""; 0]);
}

#[test]
fn an_upward_import_a_circle_and_a_view_that_uses_another_are_each_found() {
    let faults = |module: &str, code: &str| {
        let files = [
            ("", "mod low; mod views;"),
            ("low", "mod a; mod b;\npub use b::B;"),
            ("low::a", ""),
            ("low::b", "use super::a::A;"),
            ("views", "mod x; mod y;"),
            ("views::x", "use crate::low::B;"),
            ("views::y", ""),
            (module, code),
        ];
        let name = |path: &str| path.split_terminator("::").map(String::from).collect();
        Crate::new(files.map(|(path, code)| (name(path), code.into())).into()).faults().concat()
    };
    assert_eq!(faults("low::a", "use std::fmt;"), "");
    assert_eq!(
        faults("low::a", "use crate::{views::{x::X}};"),
        "low::a uses views::x, which is in a higher layer"
    );
    assert_eq!(
        faults("low::a", "fn f() { m!(super::B::new()) }"),
        "these use one another: low::a, low::b"
    );
    assert_eq!(
        faults("views::y", "use super::x::X;"),
        "views::y uses views::x, which is another view"
    );
}
