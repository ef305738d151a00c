use nim::notation::Vocabulary;
use nim::solver::Lexicon;
use nim::text::{Catalogue, Message};
use nim_catalogue::fluent::{Compiled, Fault, Source};
use std::{fs, sync::LazyLock};

/// Every folder of `locales/`.
pub static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let english = Source::read("locales/en".as_ref()).unwrap();
    let read = |folder: fs::DirEntry| {
        let code = folder.file_name().into_string().unwrap();
        let Compiled { catalogue, gaps } =
            Source::read(&folder.path()).unwrap().compile(&code, &english).unwrap();
        Locale {
            vocabulary: Vocabulary::new(&catalogue),
            lexicon: Lexicon::new(&catalogue),
            code,
            catalogue,
            gaps,
        }
    };
    fs::read_dir("locales").unwrap().map(Result::unwrap).map(read).collect()
});

pub struct Locale {
    pub code: String,
    pub catalogue: Catalogue,
    pub gaps: Vec<Fault>,
    pub vocabulary: Vocabulary,
    pub lexicon: Lexicon,
}

impl Locale {
    pub fn of(code: &str) -> &'static Self {
        LOCALES.iter().find(|locale| locale.code == code).unwrap()
    }

    pub fn file(&self, name: &str) -> String {
        let path = format!("locales/{}/{name}", self.code);
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn say(&self, message: &Message) -> String {
        message.text(&self.catalogue)
    }
}
