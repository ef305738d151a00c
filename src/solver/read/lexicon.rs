//! What each word of a paste is to the reader. The lists are in `paste.ftl`.

use crate::nim_core::Rules;
use crate::notation::{Choice, Vocabulary, Word, spelling};
use crate::solver::wire::SolveGame;
use crate::text::{Catalogue, Message, msg};
use std::collections::BTreeMap;

/// Names of games, and the English of contests. A paste may hold these on a page in any language.
const FOREIGN_RULES: &str = "bachet, chomp, euclid*, hackenbush, kayles, marienbad, miser*, misèr*, misér*, nimble, northcott*, \
    staircase, subtract*, turtle*, wythoff*, last, lose, loses, loser, losing, take*, remov*, most, max, \
    k, nan, null, none";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Number(u64),
    /// "a". French "un" is also the number.
    Article {
        is_number: bool,
    },
    And,
    To,
    Heap,
    /// Only ever several, so that no number after it is a name.
    Heaps,
    Stones,
    Case,
    /// "game" itself: a case, or part of another game's name.
    Game,
    /// Heads a column that only names the rows.
    Index,
    Input,
    Output,
    /// Is accounted for only beside the right sum.
    Total,
    /// Changes nothing, as "there" and "are" do.
    Plain,
    GameName(SolveGame),
    RulesName(Rules),
    /// May state a rule or an amount, so that no title or name accounts for it.
    Rule,
    Unknown,

    // A word has these only by what stands around it.
    /// Names the game or the rules that are chosen.
    Chosen,
    Bullet,
    /// Numbers an item, as `2.` and `(b)` do.
    Marker,
    /// The 2 of "Heap 2", or the x of `x = 3`.
    Label,
    /// The 3 of "3 piles".
    Count(u64),
    /// Begins with a digit, and is no whole number.
    Unreadable,
}

impl Role {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_case(self) -> bool {
        matches!(self, Self::Case | Self::Game | Self::Input)
    }

    /// Whether a number after it is likely to be part of a name.
    pub fn takes_a_number(self) -> bool {
        self.is_case() || self == Self::Index
    }

    pub fn is_about_heaps(self) -> bool {
        matches!(self, Self::Heap | Self::Heaps | Self::Stones)
    }

    /// Whether it can never go unmentioned.
    pub fn is_weighty(self) -> bool {
        use Role::*;
        matches!(
            self,
            Rule | Total | GameName(_) | RulesName(_) | Number(_) | Count(_) | Unreadable
        )
    }

    /// Whether it is one of the reader's own words, which need no more accounting for.
    pub fn is_own(self) -> bool {
        !self.is_weighty() && !matches!(self, Self::Unknown | Self::To)
    }
}

pub struct Lexicon {
    pub vocabulary: Vocabulary,
    roles: BTreeMap<String, Role>,
    amounts: String,
    no_move: String,
    ending: String,
}

impl Lexicon {
    pub fn new(catalogue: &Catalogue) -> Self {
        let (vocabulary, mut roles) = (Vocabulary::new(catalogue), BTreeMap::new());
        let text = |message: Message| message.text(catalogue);
        // A word keeps the first role that it is given.
        let mut add = |list: &str, role: Role| {
            for entry in list.split(',').map(spelling) {
                roles.entry(entry).or_insert(role);
            }
        };
        for (entry, _) in vocabulary.entries().filter(|it| *it.1 == Word::Article) {
            add(entry, Role::Article { is_number: vocabulary.means(entry, &Word::Number(1)) });
        }
        for &game in SolveGame::ALL {
            add(&text(game.label()), Role::GameName(game));
        }
        for (list, role) in [
            (msg!(WordsPlain), Role::Plain),
            (msg!(WordsHeaps), Role::Heaps),
            (msg!(WordsSize), Role::Stones),
            (msg!(WordsCase), Role::Case),
            (msg!(WordsGame), Role::Game),
            (msg!(WordsIndex), Role::Index),
            (msg!(WordsInput), Role::Input),
            (msg!(WordsOutput), Role::Output),
            (msg!(WordsTotal), Role::Total),
            (msg!(WordsNormal), Role::RulesName(Rules::Normal)),
            (msg!(WordsMisere), Role::RulesName(Rules::Misere)),
            (msg!(WordsRules), Role::Rule),
        ] {
            add(&text(list), role);
        }
        for (entry, word) in vocabulary.entries() {
            match *word {
                Word::Number(number) => add(entry, Role::Number(number)),
                Word::And => add(entry, Role::And),
                Word::To => add(entry, Role::To),
                _ if entry.chars().count() == 1 => {}
                Word::Heap => add(entry, Role::Heap),
                Word::Stones | Word::Coins => add(entry, Role::Stones),
                Word::Take | Word::Add | Word::Flip | Word::Both | Word::Endless(_) => {
                    add(entry, Role::Rule)
                }
                _ => {}
            }
        }
        for &game in SolveGame::ALL.iter().filter(|game| !game.is_custom()) {
            add(&spelling(&text(game.label())).replace(' ', ","), Role::GameName(game));
        }
        add(FOREIGN_RULES, Role::Rule);
        let [amounts, no_move, ending] =
            [msg!(WordsAmounts), msg!(WordsNoMove), msg!(WordsEnding)].map(text);
        Self { vocabulary, roles, amounts, no_move, ending }
    }

    /// That of a word, or of a few that belong together.
    pub fn role(&self, text: &str) -> Option<Role> {
        self.roles.get(&spelling(text)).copied()
    }

    /// That of a word which fits an entry such as `limit*` or `*regel`.
    pub fn role_by_stem(&self, word: &str) -> Option<Role> {
        const LONGEST_STEM: usize = 16;
        let word = spelling(word);
        let places = || word.char_indices().map(|it| it.0).chain([word.len()]);
        let starts = places().take(LONGEST_STEM).map(|at| format!("{}*", &word[..at]));
        let ends = places().rev().take(LONGEST_STEM).map(|at| format!("*{}", &word[at..]));
        starts.chain(ends).find_map(|stem| self.roles.get(&stem).copied())
    }

    /// Whether `word` may name a subtraction game's amounts, as in `S = {1, 3, 4}`.
    pub fn names_amounts(&self, word: &str) -> bool {
        is_listed(word, &self.amounts)
    }

    /// Whether `text`, after an arrow in a graph, says that there is no move.
    pub fn means_no_move(&self, text: &str) -> bool {
        is_listed(text, &self.no_move)
    }

    /// Whether it may say that, or may name the position in which the game ends.
    pub fn may_mean_no_move(&self, text: &str) -> bool {
        is_listed(text, &self.ending)
    }
}

fn is_listed(text: &str, list: &str) -> bool {
    let text = text.to_lowercase();
    list.split(',').any(|entry| entry.trim() == text)
}
