//! Which sheet, as its address says it, and the positions that suit it.

use crate::games::{Kind, Random, Size};
use crate::nim_core::{Position, Rules};
use crate::notation::{Choice, QueryReader, ReadError, choice, dashed, excerpt, numbers};
use crate::setup::{Setup, Start};
use crate::text::{Message, msg};

/// The games that can be played by crossing out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SheetGame {
    Pile,
    Race,
    Nim,
    Wythoff,
}

choice!(SheetGame {
    Pile => ("subtraction", SheetOnePile),
    Race => ("race", GameRace),
    Nim => ("nim", GameNim),
    Wythoff => ("wythoff", GameWythoff),
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

choice!(Difficulty { Easy => ("easy", LevelEasy), Medium => ("medium", LevelMedium), Hard => ("hard", DifficultyHard) });

/// Some of the first edition's sheets have too few positions to draw from, and repeat some. Addresses
/// that name them must keep them, so every new sheet is of the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edition {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub game: SheetGame,
    pub rules: Rules,
    pub difficulty: Difficulty,
    pub seed: u32,
    pub edition: Edition,
}

impl Plan {
    /// With a notice for each thing that was not used. `seed` is for an address that has none.
    pub fn read(text: &str, seed: u32) -> (Self, Vec<Message>) {
        let mut reader = QueryReader::new(text);
        let given = reader.query.get("sheet").map(|text| {
            numbers::one(text, u32::MAX.into())
                .and_then(|it| it.try_into().map_err(|_| ReadError::NotANumber(excerpt(text))))
        });
        let edition = reader.text("edition").filter(|text| text != "1");
        let fault = edition.as_ref().filter(|&text| text != "2");
        reader.notices.extend(fault.map(|text| msg!(NoSuchEdition { text: excerpt(text) })));
        let plan = Self {
            edition: if given.is_none() || edition.is_some() {
                Edition::Second
            } else {
                Edition::First
            },
            game: reader.choice("game", SheetGame::Pile),
            rules: reader.choice("rules", Rules::Normal),
            difficulty: reader.choice("difficulty", Difficulty::Medium),
            seed: given.clone().and_then(Result::ok).unwrap_or(seed),
        };
        reader.check("sheet", given.and_then(Result::err), &plan.seed.to_string());
        reader.name_unread();
        (plan, reader.notices)
    }

    pub fn write(self) -> String {
        let Self { game, rules, difficulty, seed, .. } = self;
        let edition = if self.has_larger_recipe() { "&edition=2" } else { "" };
        format!(
            "game={}&rules={}&difficulty={}{edition}&sheet={seed}",
            game.key(),
            rules.key(),
            difficulty.key()
        )
    }

    /// Whether it differs from the first edition's sheet of the same number.
    pub fn has_larger_recipe(self) -> bool {
        self.recipe() != Self { edition: Edition::First, ..self }.recipe()
    }

    /// The size of its positions, and the amounts that may be taken.
    /// A change here would change the sheets that addresses already name.
    fn recipe(self) -> (Size, &'static [u64]) {
        use {Difficulty::*, SheetGame::*};
        let is_second = self.edition == Edition::Second;
        match (self.game, self.difficulty) {
            (Pile | Race, Easy) if is_second => (Size::new(1, 3, 21), &[1, 2]),
            (Nim, Easy) if is_second => (Size::new(2, 1, 6), &[]),
            (Pile | Race, Easy) => (Size::new(1, 4, 15), &[1, 2]),
            (Pile | Race, Medium) => (Size::new(1, 6, 22), &[1, 2, 3]),
            (Pile, Hard) => (Size::new(1, 7, 28), &[1, 3, 4]),
            (Race, Hard) => (Size::new(1, 11, 30), &[1, 2, 3, 4]),
            (Nim, Easy) => (Size::at_level(0), &[]),
            (Nim, Medium) => (Size::at_level(2), &[]),
            (Nim, Hard) => (Size::at_level(6), &[]),
            (Wythoff, Easy) => (Size::new(2, 1, 7), &[]),
            (Wythoff, Medium) => (Size::new(2, 3, 10), &[]),
            (Wythoff, Hard) => (Size::new(2, 4, 13), &[]),
        }
    }

    pub fn setup(self) -> Setup {
        let kind = Kind::read(self.game.key()).unwrap_or(Kind::Nim);
        Setup {
            start: Start::Random,
            take: self.recipe().1.to_vec(),
            rules: self.rules,
            ..Setup::of(kind)
        }
    }

    /// A different position for each verdict, which says whether the first player wins it. None is
    /// like one that is `used`, unless so small a size has no others.
    pub fn deal(
        self,
        verdicts: &[bool],
        used: &mut Vec<Position>,
        random: &mut Random,
    ) -> Vec<Position> {
        const PATIENCE: u32 = 300;
        let ((size, take), rulebook) = (self.recipe(), self.setup().kind.rulebook());
        let first = used.len();
        for &won in verdicts {
            let mut draws = 0;
            let position = size.deal_with(random, |sizes| {
                draws += 1;
                let position =
                    Position::new(rulebook.read_start(&dashed(sizes), take).ok()?).ok()?;
                let is_used = match draws {
                    ..PATIENCE => used.iter().any(|other| other.is_like(&position)),
                    _ => used[first..].contains(&position),
                };
                (position.is_won(self.rules) == won && !is_used).then_some(position)
            });
            used.push(position);
        }
        used[first..].to_vec()
    }
}
