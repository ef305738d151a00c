//! The forms of a typed move, in any language's words. `docs/accessibility.md` shows them.

use super::vocabulary::Word;

#[derive(Clone, Copy)]
enum Slot {
    /// `take`, or nothing.
    Take,
    /// `flip`, or nothing.
    Flip,
    /// `from`, or nothing.
    From,
    /// `3`, `three stones`, `a stone`, `all`, `all 3`, `both 3`.
    Amount,
    /// `2`.
    Digit,
    /// `heap 2`, `heap number 2`, `the second heap`.
    Heap,
    /// `from heap 2`, `from 2`, `from the second`.
    FromHeap,
    /// `from heaps 1 and 2`, `from each of the heaps 1 and 2`.
    FromPair,
    /// `both`, `each heap`.
    Both,
    /// `5`, `5 2`, `coins 5 and 2`, `the second coin`.
    Coins,
}

use Slot::*;

/// The first that fits both the words and the board is meant.
const FORMS: [&[Slot]; 14] = [
    &[Take, Amount],
    &[Flip, Coins],
    &[Digit, Take, Amount],
    &[Digit, Flip, Coins],
    &[Take, Amount, FromHeap],
    &[Take, Amount, Heap],
    &[From, Heap, Take, Amount],
    &[FromHeap, Take, Amount],
    &[Take, FromHeap, Amount],
    &[Take, Amount, FromPair],
    &[Take, Amount, From, Both],
    &[Take, From, Both, Take, Amount],
    &[Flip, Coins, FromHeap],
    &[From, Heap, Flip, Coins],
];

#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    Number(u64),
    /// With the number that it is said to be, as in `all 3`.
    All(Option<u64>),
}

/// What a form's slots held.
#[derive(Default)]
pub struct Phrase {
    pub rows: Vec<u64>,
    /// How many stones, or which coins.
    pub counts: Vec<Count>,
    pub is_both: bool,
    /// Whether it speaks of stones, and so is no move in a row of coins.
    pub takes: bool,
    /// Whether it is a move only in a row of coins.
    pub flips: bool,
    /// Whether a word says so.
    pub names_coins: bool,
}

pub fn fitting(words: &[Word]) -> impl Iterator<Item = Phrase> {
    // "2 heap 3" takes 2 in English, and in Ukrainian names the second heap.
    let is_unclear = matches!(words, [Word::Number(_), Word::Heap, Word::Number(_)]);
    FORMS.iter().filter(move |_| !is_unclear).filter_map(|form| {
        let mut reader = FormReader { rest: words, phrase: Phrase::default() };
        form.iter().try_for_each(|&slot| reader.fill(slot))?;
        reader.rest.is_empty().then_some(reader.phrase)
    })
}

struct FormReader<'a> {
    rest: &'a [Word],
    phrase: Phrase,
}

impl FormReader<'_> {
    /// Steps over `word` if it is next, and returns whether it was.
    fn skip(&mut self, word: Word) -> bool {
        self.rest.strip_prefix(&[word]).map(|rest| self.rest = rest).is_some()
    }

    fn need(&mut self, word: Word) -> Option<()> {
        self.skip(word).then_some(())
    }

    fn number(&mut self) -> Option<u64> {
        let [Word::Number(number), rest @ ..] = self.rest else { return None };
        self.rest = rest;
        Some(*number)
    }

    /// `heap 2`, `heap number 2` or `the second heap`, for the `noun` "heap".
    fn named(&mut self, noun: Word) -> Option<u64> {
        use Word::*;
        let (number, rest) = match self.rest.strip_prefix(&[The]).unwrap_or(self.rest) {
            [word, Number(number), rest @ ..]
            | [word, Numbered, Number(number), rest @ ..]
            | [Ordinal(number), word, rest @ ..]
                if *word == noun =>
            {
                (*number, rest)
            }
            _ => return None,
        };
        self.rest = rest;
        Some(number)
    }

    /// `2` or `the second`, where it is plain what is numbered. "The 2" could be a size, or both.
    fn unnamed(&mut self) -> Option<u64> {
        use Word::*;
        let ([Number(number) | Ordinal(number), rest @ ..] | [The, Ordinal(number), rest @ ..]) =
            self.rest
        else {
            return None;
        };
        self.rest = rest;
        Some(*number)
    }

    fn fill(&mut self, slot: Slot) -> Option<()> {
        match slot {
            Take => self.phrase.takes |= self.skip(Word::Take),
            Flip => self.phrase.names_coins |= self.skip(Word::Flip),
            From => _ = self.skip(Word::From),
            Amount => self.amount()?,
            Digit => self.phrase.rows = vec![self.number()?],
            Heap => self.phrase.rows = vec![self.named(Word::Heap)?],
            FromHeap => {
                self.need(Word::From)?;
                self.phrase.rows = vec![self.named(Word::Heap).or_else(|| self.unnamed())?];
            }
            FromPair => {
                self.need(Word::From)?;
                _ = self.skip(Word::Both) && self.skip(Word::From);
                let first = self.named(Word::Heap).or_else(|| self.number())?;
                self.need(Word::And)?;
                self.phrase.rows = vec![first, self.named(Word::Heap).or_else(|| self.number())?];
            }
            Both => {
                self.need(Word::Both)?;
                self.skip(Word::Heap);
                self.phrase.is_both = true;
            }
            Coins => self.coins()?,
        }
        Some(())
    }

    fn amount(&mut self) -> Option<()> {
        self.phrase.is_both |= self.skip(Word::Both);
        let count = if self.skip(Word::All) {
            self.skip(Word::The);
            Count::All(self.number())
        } else if self.rest.get(1) == Some(&Word::Stones) && self.skip(Word::Article) {
            Count::Number(1)
        } else {
            Count::Number(self.number()?)
        };
        self.phrase.takes |= self.skip(Word::Stones) || matches!(count, Count::All(_));
        self.phrase.counts = vec![count];
        Some(())
    }

    fn coins(&mut self) -> Option<()> {
        let first = self.coin()?;
        let second = if self.skip(Word::And) { Some(self.coin()?) } else { self.coin() };
        self.phrase.counts = [first].into_iter().chain(second).map(Count::Number).collect();
        self.phrase.flips = self.phrase.names_coins || second.is_some();
        Some(())
    }

    fn coin(&mut self) -> Option<u64> {
        let named = self.named(Word::Coins);
        self.phrase.names_coins |= named.is_some();
        named.or_else(|| if self.phrase.names_coins { self.unnamed() } else { self.number() })
    }
}
