//! Gives each English message a struct with a field for each of its values, so that the compiler
//! refuses a message or a value that the catalogue lacks.

use heck::ToUpperCamelCase;
use nim_catalogue::fluent::Source;
use std::{env, error::Error, fmt::Write, fs, path::Path};

const ENGLISH: &str = "locales/en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut code = String::new();
    for (id, (name, values)) in Source::read(Path::new(ENGLISH))?.signatures().iter().enumerate() {
        let name = name.to_upper_camel_case();
        let fields: String = values.iter().map(|value| format!("pub {value}: Value, ")).collect();
        let values: String = values.iter().map(|value| format!("self.{value}, ")).collect();
        writeln!(
            code,
            "pub struct {name} {{ {fields} }}
             impl {name} {{
                 pub fn message(self) -> Message {{ Message::new({id}, [{values}]) }}
             }}"
        )?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}
