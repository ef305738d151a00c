//! An exhaustive search with its own copy of the rules. It knows nothing of nim-sums.

use nim::nim_core::{Amounts, Coins, Part, Position, Race, Rules};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Piece {
    Heap(u64),
    Limited(u64, Vec<u64>),
    /// The total, the target and the amounts.
    Count(u64, u64, Vec<u64>),
    Pair(u64, u64),
    Row(Vec<bool>),
}

impl Piece {
    pub fn options(&self) -> Vec<Piece> {
        match self {
            Self::Heap(n) => (0..*n).map(Self::Heap).collect(),
            Self::Limited(n, set) => {
                set.iter().filter(|k| *k <= n).map(|k| Self::Limited(n - k, set.clone())).collect()
            }
            Self::Count(total, target, set) => set
                .iter()
                .filter(|&k| total + k <= *target)
                .map(|k| Self::Count(total + k, *target, set.clone()))
                .collect(),
            &Self::Pair(a, b) => (1..=a)
                .map(|k| Self::Pair(a - k, b))
                .chain((1..=b).map(|k| Self::Pair(a, b - k)))
                .chain((1..=a.min(b)).map(|k| Self::Pair(a - k, b - k)))
                .collect(),
            Self::Row(faces) => {
                let mut options = Vec::new();
                for head in (0..faces.len()).filter(|&at| faces[at]) {
                    let mut one = faces.clone();
                    one[head] = false;
                    for left in 0..head {
                        let mut two = one.clone();
                        two[left] ^= true;
                        options.push(Self::Row(two));
                    }
                    options.push(Self::Row(one));
                }
                options
            }
        }
    }

    /// The size of the one Nim heap beside which it is lost, which is its Grundy value.
    pub fn value(&self) -> u64 {
        let mut search = Search::new(Rules::Normal);
        (0..).find(|&heap| !search.is_won(&[self.clone(), Self::Heap(heap)])).unwrap()
    }

    pub fn part(&self) -> Part {
        match self {
            Self::Heap(n) => Part::heap(*n),
            Self::Limited(n, set) => Part::subtraction(*n, Amounts::new(set).unwrap()),
            Self::Count(0, target, set) => {
                Race::new(*target, Amounts::new(set).unwrap()).map(Part::Race)
            }
            Self::Count(..) => panic!("a race starts from 0"),
            Self::Pair(a, b) => Part::wythoff(*a, *b),
            Self::Row(faces) => Coins::new(faces).map(Part::Turtles),
        }
        .unwrap()
    }

    pub fn of(part: &Part) -> Self {
        match *part {
            Part::Heap(n) => Self::Heap(n.count().into()),
            Part::Subtraction(n, set) => {
                Self::Limited(n.count().into(), set.iter().map(u64::from).collect())
            }
            Part::Race(race) => Self::Count(
                race.total().into(),
                race.target().into(),
                race.amounts().iter().map(u64::from).collect(),
            ),
            Part::Wythoff(a, b) => Self::Pair(a.count().into(), b.count().into()),
            Part::Turtles(coins) => {
                Self::Row((1..=coins.count()).map(|place| coins.is_head(place)).collect())
            }
            _ => panic!("the search does not know {part:?}"),
        }
    }
}

pub fn heaps(sizes: &[u64]) -> Vec<Piece> {
    sizes.iter().copied().map(Piece::Heap).collect()
}

pub struct Search {
    pub rules: Rules,
    known: HashMap<Vec<Piece>, bool>,
}

impl Search {
    pub fn both() -> [Self; 2] {
        [Rules::Normal, Rules::Misere].map(Self::new)
    }

    pub fn new(rules: Rules) -> Self {
        Self { rules, known: HashMap::new() }
    }

    pub fn is_won(&mut self, pieces: &[Piece]) -> bool {
        // The order of the pieces makes no difference to any game.
        let mut pieces = pieces.to_vec();
        pieces.sort_unstable();
        let pieces = &pieces[..];
        if let Some(&won) = self.known.get(pieces) {
            return won;
        }
        let is_stuck = pieces.iter().all(|piece| piece.options().is_empty());
        let won = if is_stuck {
            self.rules == Rules::Misere
        } else {
            !self.winning_moves(pieces).is_empty()
        };
        self.known.insert(pieces.to_vec(), won);
        won
    }

    pub fn wins(&mut self, position: &Position) -> bool {
        self.is_won(&position.parts().iter().map(Piece::of).collect::<Vec<_>>())
    }

    pub fn winning_moves(&mut self, pieces: &[Piece]) -> Vec<(usize, Piece)> {
        let mut moves = Vec::new();
        let mut after = pieces.to_vec();
        for (index, piece) in pieces.iter().enumerate() {
            for option in piece.options() {
                after[index] = option;
                if !self.is_won(&after) {
                    moves.push((index, after[index].clone()));
                }
            }
            after[index] = piece.clone();
        }
        moves
    }

    /// Asserts that `nim_core` has the same moves, verdict and winning moves.
    pub fn check(&mut self, pieces: &[Piece]) {
        self.check_position(&Position::new(pieces.iter().map(Piece::part).collect()).unwrap());
    }

    pub fn check_position(&mut self, position: &Position) {
        let pieces = &position.parts().iter().map(Piece::of).collect::<Vec<_>>();
        let context = (pieces, self.rules);
        let options: usize = pieces.iter().map(|piece| piece.options().len()).sum();
        assert_eq!(
            (position.moves().len(), position.is_over()),
            (options, options == 0),
            "{context:?}"
        );
        assert_eq!(position.is_won(self.rules), self.is_won(pieces), "{context:?}");
        let found = position.winning_moves(self.rules);
        let expected: HashSet<_> = self.winning_moves(pieces).into_iter().collect();
        assert_eq!(found.len(), expected.len(), "{context:?}");
        assert_eq!(
            found.iter().map(|m| (m.part(), Piece::of(&m.to()))).collect::<HashSet<_>>(),
            expected,
            "{context:?}"
        );
    }
}

/// How many positions the tree from `start` has, and how many of them differ.
pub fn count_tree(start: &Position) -> (u128, usize) {
    fn size(mut pieces: Vec<Piece>, known: &mut HashMap<Vec<Piece>, u128>) -> u128 {
        for piece in &mut pieces {
            if let Piece::Pair(a, b) = *piece {
                *piece = Piece::Pair(a.min(b), a.max(b));
            }
        }
        pieces.sort_unstable();
        if let Some(&size) = known.get(&pieces) {
            return size;
        }
        let mut total = 1;
        for (at, piece) in pieces.iter().enumerate() {
            for option in piece.options() {
                total += size([&pieces[..at], &[option], &pieces[at + 1..]].concat(), known);
            }
        }
        known.insert(pieces, total);
        total
    }
    let mut known = HashMap::new();
    (size(start.parts().iter().map(Piece::of).collect(), &mut known), known.len())
}
