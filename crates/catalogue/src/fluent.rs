//! Compiles Fluent files. A message may use text, variables and selectors on variables.

use crate::{Catalogue, Pattern, Piece, isolated};
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::{parser, unicode::unescape_unicode_to_string};
use intl_pluralrules::{PluralRuleType, PluralRules};
use std::collections::{BTreeMap, BTreeSet};
use std::{fmt, fs, path::Path};
use unic_langid::LanguageIdentifier;

const DIRECTION: &str = "language-direction";
/// The languages whose whole millions are `many`, by a rule that is later than `intl_pluralrules`.
const MILLIONS: [&str; 5] = ["ca", "es", "fr", "it", "pt"];

/// What is wrong with a catalogue, in words for its translator.
#[derive(Debug, PartialEq)]
pub struct Fault(pub String);

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Fault {}

/// Each message's name with the names of its values. English sets these for every language.
pub type Signatures = BTreeMap<String, BTreeSet<String>>;

#[derive(Debug)]
pub struct Compiled {
    pub catalogue: Catalogue,
    pub gaps: Vec<Fault>,
}

/// The messages of one language, by name.
#[derive(Default)]
pub struct Source(BTreeMap<String, ast::Pattern<String>>);

impl Source {
    /// Reads every `.ftl` file of a folder.
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let at =
            |path: &Path, fault: &dyn fmt::Display| Fault(format!("{}: {fault}", path.display()));
        let mut source = Self::default();
        for entry in fs::read_dir(folder).map_err(|error| at(folder, &error))? {
            let path = entry.map_err(|error| at(folder, &error))?.path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                let text = fs::read_to_string(&path).map_err(|error| at(&path, &error))?;
                source.add(&text).map_err(|fault| at(&path, &fault))?;
            }
        }
        Ok(source)
    }

    pub fn add(&mut self, text: &str) -> Result<(), Fault> {
        let resource = parser::parse(text.to_owned()).map_err(|(_, errors)| {
            let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
            Fault(format!("line {}: {}", line + 1, errors[0]))
        })?;
        for entry in resource.body {
            if let Entry::Message(ast::Message { id, value: Some(pattern), .. }) = entry
                && self.0.insert(id.name.clone(), pattern).is_some()
            {
                return Err(Fault(format!("{} is there twice", id.name)));
            }
        }
        Ok(())
    }

    pub fn signatures(&self) -> Signatures {
        self.0.iter().map(|(name, pattern)| (name.clone(), variables(pattern))).collect()
    }

    /// English stands in for each message that is missing or has other values. Those are the gaps,
    /// which a contributor may have and a shipped language may not.
    pub fn compile(&self, language: &str, english: &Self) -> Result<Compiled, Fault> {
        let strays = self.0.keys().filter(|name| !english.0.contains_key(*name));
        let mut gaps: Vec<_> =
            strays.map(|name| Fault(format!("{name} is not among the English messages"))).collect();
        let direction = self.0.get(DIRECTION).and_then(|it| compile(it, &BTreeSet::new(), false));
        let is_rtl = matches!(direction.as_deref(), Some([Piece::Text(text)]) if text == "rtl");
        let mut messages = Vec::new();
        for (name, original) in &english.0 {
            let values = variables(original);
            let pattern = self.pattern(name, &values).unwrap_or_else(|gap| {
                gaps.push(gap);
                original
            });
            messages.push(compile(pattern, &values, is_rtl).ok_or_else(|| {
                Fault(format!("{name} may use only text, variables and selectors on variables"))
            })?);
        }
        let has_millions = language.split('-').next().is_some_and(|it| MILLIONS.contains(&it));
        let catalogue =
            Catalogue { plurals: plural_forms(language)?, has_millions, is_rtl, messages };
        Ok(Compiled { catalogue, gaps })
    }

    fn pattern(
        &self,
        name: &str,
        values: &BTreeSet<String>,
    ) -> Result<&ast::Pattern<String>, Fault> {
        match self.0.get(name) {
            Some(pattern) if variables(pattern) == *values => Ok(pattern),
            Some(_) => Err(Fault(format!("{name} must use exactly the values {values:?}"))),
            None => Err(Fault(format!("{name} is missing"))),
        }
    }
}

fn variable(expression: &InlineExpression<String>) -> Option<&String> {
    match expression {
        InlineExpression::VariableReference { id } => Some(&id.name),
        _ => None,
    }
}

fn variables(pattern: &ast::Pattern<String>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                names.extend(variable(inline).cloned());
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                names.extend(variable(selector).cloned());
                names.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
            }
        }
    }
    names
}

fn compile(
    pattern: &ast::Pattern<String>,
    values: &BTreeSet<String>,
    is_rtl: bool,
) -> Option<Pattern> {
    let place = |inline| values.iter().position(|name| Some(name) == variable(inline));
    let mut pieces = Vec::new();
    for element in &pattern.elements {
        pieces.push(match element {
            // A long message may be wrapped in its file.
            PatternElement::TextElement { value } => {
                Piece::Text(text(&value.replace('\n', " "), is_rtl))
            }
            PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                InlineExpression::StringLiteral { value } => {
                    Piece::Text(unescape_unicode_to_string(value).into_owned())
                }
                _ => Piece::Value(place(inline)?),
            },
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let mut variants: Vec<_> = variants.iter().collect();
                variants.sort_by_key(|variant| variant.default);
                let wordings = variants.into_iter().map(|variant| {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = &variant.key;
                    Some((key.clone(), compile(&variant.value, values, is_rtl)?))
                });
                Piece::Select(place(selector)?, wordings.collect::<Option<_>>()?)
            }
        });
    }
    Some(pieces)
}

/// Among words that run from the right, `10^18` would be shown as `18^10`.
fn text(words: &str, is_rtl: bool) -> String {
    let is_in_power = |c: char| c.is_ascii_digit() || c == '^';
    let chars: Vec<char> = words.chars().collect();
    let runs = chars.chunk_by(|&a, &b| is_in_power(a) == is_in_power(b)).map(String::from_iter);
    runs.map(|run| if is_rtl && run.contains('^') { isolated(&run) } else { run }).collect()
}

fn plural_forms(language: &str) -> Result<Vec<String>, Fault> {
    let unknown = || Fault(format!("no plural rules are known for “{language}”"));
    let code: LanguageIdentifier = language.parse().map_err(|_| unknown())?;
    let rules = PluralRules::create(code.clone(), PluralRuleType::CARDINAL)
        .or_else(|_| {
            let without_region = LanguageIdentifier::from_parts(code.language, None, None, &[]);
            PluralRules::create(without_region, PluralRuleType::CARDINAL)
        })
        .map_err(|_| unknown())?;
    let form = |number| rules.select(number).map(|form| format!("{form:?}").to_lowercase());
    (0..Catalogue::PLURALS).map(form).collect::<Result<_, _>>().map_err(|_| unknown())
}
