//! Explanations as data. One component draws them all, and it only ever makes text of text.

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    /// A paragraph: its bold opening, which may be empty, and the rest.
    Text(String, String),
    List(Vec<String>),
    /// A list that is folded away under a summary.
    Fold(String, Vec<String>),
    Sheet(Sheet),
    Plot(Plot),
}

impl Block {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::Text(String::new(), text.into())
    }
}

/// A table. The first entry of each row is that row's header.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub caption: String,
    pub head: Vec<Entry>,
    pub rows: Vec<Vec<Entry>>,
    /// The total, if there is one.
    pub foot: Option<Vec<Entry>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub text: String,
    pub marked: bool,
    /// Binary digits, or their headings, each with whether its column is odd.
    pub digits: Vec<(String, bool)>,
}

impl Entry {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    pub fn number(value: u64) -> Self {
        Self::new(&value.to_string())
    }
}

/// A square chart of Wythoff pairs, one unit to a stone.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub description: String,
    /// The largest heap on either axis.
    pub reach: u8,
    pub losing: Vec<[u8; 2]>,
    pub here: [u8; 2],
}

/// The text of the paragraphs and lists, for the live region.
pub fn spoken(blocks: &[Block]) -> String {
    let mut speech = String::new();
    for block in blocks {
        speech += &match block {
            Block::Heading(text) => format!("{text}. "),
            Block::Text(lead, rest) => format!("{lead} {rest} "),
            Block::List(items) => items.iter().map(|item| format!("{item}. ")).collect(),
            Block::Fold(..) | Block::Sheet(_) | Block::Plot(_) => continue,
        };
    }
    speech.trim().to_owned()
}
